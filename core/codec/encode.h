/* What the writers of each type of file share. */
#ifndef UMBRA_CODEC_ENCODE_H
#define UMBRA_CODEC_ENCODE_H

#include "codec/codec.h"

umbra_status umbra_write_png(const umbra_pixels *pixels, const umbra_encoding *how,
                             umbra_text *out);
umbra_status umbra_write_jpeg(const umbra_pixels *pixels, const umbra_encoding *how,
                              umbra_text *out);
umbra_status umbra_write_bmp(const umbra_pixels *pixels, const umbra_encoding *how,
                             umbra_text *out);
umbra_status umbra_write_tga(const umbra_pixels *pixels, const umbra_encoding *how,
                             umbra_text *out);
umbra_status umbra_write_hdr(const umbra_pixels *pixels, const umbra_encoding *how,
                             umbra_text *out);

/* How a writer wants its rows. */
typedef struct umbra_samples {
    uint32_t channels; /* 1 (for a field only), 3 or 4 */
    uint32_t depth;    /* 8 or 16, clamped to [0, 1]; or 32, floats that are finite and >= 0 */
    const float *background; /* if given, colour is laid over it, and comes out opaque */
} umbra_samples;

/* 1 for a field, 3 if every pixel is opaque once rounded to `depth`, else 4. */
uint32_t umbra_channels_needed(const umbra_pixels *pixels, uint32_t depth);

static inline size_t umbra_samples_bytes(umbra_samples samples, size_t pixel_count)
{
    return pixel_count * samples.channels * (samples.depth / 8);
}

/* Returns the image's own row if that will do, and else `scratch`, filled. */
const void *umbra_samples_row(const umbra_pixels *pixels, uint32_t y, umbra_samples samples,
                              void *scratch);

#endif
