/* Choosing a palette for a picture, through libimagequant. */
#ifndef UMBRA_CODEC_PALETTE_H
#define UMBRA_CODEC_PALETTE_H

#include "codec/codec.h"

enum { UMBRA_MOST_COLORS = 256 };

typedef struct umbra_rgba {
    uint8_t r, g, b, a;
} umbra_rgba;

typedef struct umbra_palette {
    uint32_t count;
    umbra_rgba colors[UMBRA_MOST_COLORS]; /* those that are not opaque come first */
} umbra_palette;

/* Loads libimagequant, or fails and says what to install. */
umbra_status umbra_load_quantizer(void);

/* Chooses at most `most` colours for `rgba8` pixels, and gives each pixel's index. */
umbra_status umbra_quantize(const umbra_pixels *pixels, uint32_t most, bool dithers,
                            umbra_palette *palette, uint8_t *indices);

#endif
