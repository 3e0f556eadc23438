/* Image files as bytes, to and from pixels. Errors give the cause; the caller adds the path. */
#ifndef UMBRA_CODEC_CODEC_H
#define UMBRA_CODEC_CODEC_H

#include "base/format.h"
#include "base/text.h"

/* Tight rows, top first. */
typedef struct umbra_raster {
    umbra_image_shape shape;
    const void *data;
} umbra_raster;

/* The caller frees `out->data`. */
umbra_status umbra_decode(const void *bytes, size_t length, umbra_raster *out);

/* `depth` is 8 or 16. */
umbra_status umbra_encode_png(umbra_raster pixels, uint32_t depth, umbra_text *out);

#endif
