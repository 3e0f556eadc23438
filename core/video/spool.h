/* A GIF or a WebP that is being written. Its library wants the number of frames first, so they wait
 * in a temporary file. The caller adds the path to errors. */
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
    double seconds;  /* that were asked for so far */
    int64_t written; /* the same in ms, as the file has them */
} umbra_spool;

/* `out` starts as zeros. Close it even after a failure; that leaves it zeros again. */
umbra_status umbra_spool_open(const char *type, uint32_t plays, const umbra_save_options *options,
                              umbra_spool *out);
void umbra_spool_close(umbra_spool *spool);

/* The caller has checked that the picture is flat, and as large as the first. */
umbra_status umbra_spool_add(umbra_spool *spool, umbra_image *picture, double seconds);

/* It must have a frame. */
umbra_status umbra_spool_write(umbra_spool *spool, umbra_context *context, const char *path);

#endif
