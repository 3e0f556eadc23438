/* Stills whose names are numbered, such as "shot.%04d.exr". */
#ifndef UMBRA_VIDEO_SEQUENCE_H
#define UMBRA_VIDEO_SEQUENCE_H

#include "umbra/files.h"

/* Zero is none. */
typedef struct umbra_sequence {
    umbra_context *context;
    const char *pattern;
    umbra_load_options options; /* it owns their texts */
    uint32_t first, count;      /* of the files' numbers */
} umbra_sequence;

/* Whether its name has a place for a number, and no file has that very name. */
bool umbra_names_sequence(umbra_context *context, const char *path);

/* Finds the files, and refuses a gap among them. It borrows `pattern`. `options->frame` is the
 * number to look for the first one from. Close `out` even after a failure. */
umbra_status umbra_sequence_open(umbra_context *context, const char *pattern,
                                 const umbra_load_options *options, umbra_sequence *out);
void umbra_sequence_close(umbra_sequence *sequence);

/* `index` counts from 0. An error names the file. */
umbra_status umbra_sequence_load(const umbra_sequence *sequence, uint32_t index, umbra_image **out);

#endif
