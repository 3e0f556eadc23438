/* Writing a file of any kind, from rows that come a band at a time. */
#ifndef UMBRA_CODEC_ENCODE_H
#define UMBRA_CODEC_ENCODE_H

#include "codec/encoding.h"
#include "codec/samples.h"
#include "codec/stream.h"

/* Each band but a frame's last has a multiple of this many rows. */
enum { UMBRA_BAND_STEP = 128 };

typedef struct umbra_picture {
    uint32_t width, height, frames;
    /* Gives one or more rows from `top`, which counts on through the frames. They last until the
     * next call. `top` follows the last band, or is 0 again. */
    umbra_status (*rows)(void *user, uint32_t top, umbra_pixels *band);
    void *user;
    const int *delays; /* in ms, by frame; NULL for a still */
    uint32_t plays;
    const umbra_stream *encoded; /* a texture's whole file, in place of rows */
} umbra_picture;

/* A picture that is all in memory. It borrows `pixels`. */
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
    umbra_samples samples; /* the fewest channels that lose nothing; the codec may change them */
    umbra_pixels band;     /* the rows at hand, from `top` on */
    uint32_t top;
    unsigned channels; /* UMBRA_HAS_COLOR and UMBRA_HAS_ALPHA, of the rows so far */
    bool must_restart;
    bool has_deepened; /* an earlier attempt met a value that half floats cannot hold */
};

/* Moves on to the next band, which has no rows after the last. */
umbra_status umbra_encoder_advance(umbra_encoder *file);

/* Fills `out` with `count` rows of samples from `top`, which is at or after the band. */
umbra_status umbra_encoder_gather(umbra_encoder *file, uint32_t top, uint32_t count, void *out);

/* stb_write.c */
umbra_status umbra_write_bmp(umbra_encoder *file);
umbra_status umbra_write_tga(umbra_encoder *file);
umbra_status umbra_write_hdr(umbra_encoder *file);

#endif
