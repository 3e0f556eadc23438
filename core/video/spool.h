/* A GIF or a WebP that is being written. The encoder needs the number of frames first, so the
 * frames wait in a temporary file. The caller adds the path to error messages. */
#ifndef UMBRA_VIDEO_SPOOL_H
#define UMBRA_VIDEO_SPOOL_H

#include "base/array.h"
#include "base/os.h"
#include "codec/encoding.h"

typedef struct umbra_spool {
    umbra_encoding how;
    uint32_t plays;
    umbra_file *file;
    umbra_pixels frame;
    UMBRA_ARRAY(int) delays;
    double seconds;  /* the total duration that was asked for so far */
    int64_t written; /* the total duration in the file, in milliseconds */
} umbra_spool;

/* `out` must start zeroed. Close it even after a failure, which zeroes it again. */
umbra_status umbra_spool_open(const char *type, uint32_t plays, const umbra_save_options *options,
                              umbra_spool *out);
void umbra_spool_close(umbra_spool *spool);

/* The caller has checked that the picture is flat, and has the size of the first frame. */
umbra_status umbra_spool_add(umbra_spool *spool, umbra_image *picture, double seconds);

/* At least one frame must have been added. */
umbra_status umbra_spool_write(umbra_spool *spool, umbra_context *context, const char *path);

#endif
