/* A sequence of still images with numbered names, such as "shot.%04d.exr". */
#ifndef UMBRA_VIDEO_SEQUENCE_H
#define UMBRA_VIDEO_SEQUENCE_H

#include "umbra/files.h"

/* A zeroed struct is no sequence. */
typedef struct umbra_sequence {
    umbra_context *context;
    const char *pattern;
    umbra_load_options options; /* its strings are copies, which the sequence owns */
    uint32_t first, count;      /* the first file's number, and how many files there are */
} umbra_sequence;

/* Returns whether the path's name has a placeholder such as "%04d", and no file has exactly that
 * name. */
bool umbra_names_sequence(umbra_context *context, const char *path);

/* Finds the files, and refuses a gap in their numbers. The search for the first file starts at the
 * number `options->frame`. `pattern` must outlive `out`. Close `out` even after a failure. */
umbra_status umbra_sequence_open(umbra_context *context, const char *pattern,
                                 const umbra_load_options *options, umbra_sequence *out);
void umbra_sequence_close(umbra_sequence *sequence);

/* `index` counts from 0. An error names the file. */
umbra_status umbra_sequence_load(const umbra_sequence *sequence, uint32_t index, umbra_image **out);

#endif
