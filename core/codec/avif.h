/* AVIF, through libavif. */
#ifndef UMBRA_CODEC_AVIF_H
#define UMBRA_CODEC_AVIF_H

#include "codec/frames.h"
#include "codec/library.h"

enum { UMBRA_AVIF_QUALITY, UMBRA_AVIF_EFFORT };

#ifdef UMBRA_WITH_AVIF

#include <avif/avif.h>

/* clang-format off */
#define UMBRA_AVIF_FUNCTIONS(F) \
    F(avifCodecName) F(avifDecoderCreate) F(avifDecoderDestroy) F(avifDecoderNthImage) \
    F(avifDecoderNthImageTiming) F(avifDecoderParse) F(avifDecoderSetIOMemory) \
    F(avifEncoderCreate) F(avifEncoderDestroy) F(avifEncoderSetCodecSpecificOption) \
    F(avifEncoderWrite) F(avifImageCreate) F(avifImageDestroy) F(avifImageRGBToYUV) \
    F(avifImageYUVToRGB) F(avifRGBImageSetDefaults) F(avifRWDataFree) F(avifResultToString) \
    F(avifImageSetMetadataExif) F(avifImageSetMetadataXMP) F(avifImageSetProfileICC)
/* clang-format on */

extern struct umbra_libavif {
    UMBRA_AVIF_FUNCTIONS(UMBRA_FUNCTION_POINTER)
} umbra_libavif;

umbra_status umbra_avif_open(umbra_decoder *file);
umbra_status umbra_avif_read(umbra_decoder *file, const umbra_pixels *rows);
void umbra_avif_close(umbra_decoder *file);
umbra_status umbra_avif_write(umbra_encoder *file);

#endif
#endif
