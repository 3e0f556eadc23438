/* Writing a file of any format, from bands of rows. */
#ifndef UMBRA_CODEC_ENCODE_H
#define UMBRA_CODEC_ENCODE_H

#include "codec/encoding.h"
#include "codec/samples.h"
#include "codec/stream.h"

/* The height of every band, except a frame's last, is a multiple of this. */
enum { UMBRA_BAND_STEP = 128 };

typedef struct umbra_picture {
    uint32_t width, height, frames;
    /* Gives one or more rows, starting at `top`, which keeps counting through all the frames. The
     * rows are valid until the next call. `top` is either just after the last band, or 0 again. */
    umbra_status (*rows)(void *user, uint32_t top, umbra_pixels *band);
    void *user;
    const int *delays; /* each frame's duration in milliseconds; NULL for a still */
    uint32_t plays;
    const umbra_stream *encoded; /* a texture's whole file, in place of rows */
} umbra_picture;

/* Makes a picture of pixels that are all in memory. It borrows `pixels`. */
umbra_picture umbra_picture_of(const umbra_pixels *pixels);

/* `out` is an empty stream in memory, which the caller closes. */
umbra_status umbra_encode(const umbra_picture *picture, const umbra_encoding *how,
                          umbra_stream *out);
umbra_status umbra_encode_to_disk(const umbra_picture *picture, const umbra_encoding *how,
                                  const char *path);

/* The rest is for a codec's `write`. */
struct umbra_encoder {
    const umbra_picture *picture;
    const umbra_encoding *how;
    umbra_stream *out;
    umbra_samples samples; /* The fewest channels that lose nothing. The codec may change them. */
    umbra_pixels band;     /* the current rows, which start at `top` */
    uint32_t top;
    unsigned channels; /* UMBRA_HAS_COLOR and UMBRA_HAS_ALPHA, for the rows so far */
    bool must_restart;
    bool has_deepened; /* an earlier attempt met a value that half floats cannot hold */
};

/* Moves to the next band. After the last one, `band` has no rows. */
umbra_status umbra_encoder_advance(umbra_encoder *file);

/* Fills `out` with `count` rows of samples, starting at `top`, which must not be above the current
 * band. */
umbra_status umbra_encoder_gather(umbra_encoder *file, uint32_t top, uint32_t count, void *out);

/* stb_write.c */
umbra_status umbra_write_bmp(umbra_encoder *file);
umbra_status umbra_write_tga(umbra_encoder *file);
umbra_status umbra_write_hdr(umbra_encoder *file);

#endif
