/* WebP, through libwebp and its mux and demux libraries. */
#ifndef UMBRA_CODEC_WEBP_H
#define UMBRA_CODEC_WEBP_H

#include "codec/frames.h"
#include "codec/library.h"

enum { UMBRA_WEBP_QUALITY, UMBRA_WEBP_EFFORT, UMBRA_WEBP_LOSSLESS };

#ifdef UMBRA_WITH_WEBP

#include <webp/decode.h>
#include <webp/demux.h>
#include <webp/encode.h>
#include <webp/mux.h>

/* clang-format off */
#define UMBRA_WEBP_FUNCTIONS(F) \
    F(WebPConfigInitInternal) F(WebPDecodeRGBAInto) F(WebPEncode) F(WebPFree) F(WebPMemoryWrite) \
    F(WebPPictureFree) F(WebPPictureImportRGB) F(WebPPictureImportRGBA) \
    F(WebPPictureInitInternal)
#define UMBRA_WEBPDEMUX_FUNCTIONS(F) \
    F(WebPAnimDecoderDelete) F(WebPAnimDecoderGetNext) F(WebPAnimDecoderNewInternal) \
    F(WebPDemuxDelete) F(WebPDemuxGetChunk) F(WebPDemuxGetFrame) F(WebPDemuxGetI) \
    F(WebPDemuxInternal)
#define UMBRA_WEBPMUX_FUNCTIONS(F) \
    F(WebPAnimEncoderAdd) F(WebPAnimEncoderAssemble) F(WebPAnimEncoderDelete) \
    F(WebPAnimEncoderGetError) F(WebPAnimEncoderNewInternal) \
    F(WebPAnimEncoderOptionsInitInternal) F(WebPMuxAssemble) F(WebPMuxCreateInternal) \
    F(WebPMuxDelete) F(WebPMuxSetChunk)
/* clang-format on */

extern struct umbra_libwebp {
    UMBRA_WEBP_FUNCTIONS(UMBRA_FUNCTION_POINTER)
    UMBRA_WEBPDEMUX_FUNCTIONS(UMBRA_FUNCTION_POINTER)
    UMBRA_WEBPMUX_FUNCTIONS(UMBRA_FUNCTION_POINTER)
} umbra_libwebp;

umbra_status umbra_webp_open(umbra_decoder *file);
umbra_status umbra_webp_read(umbra_decoder *file, const umbra_pixels *rows);
void umbra_webp_close(umbra_decoder *file);
umbra_status umbra_webp_write(umbra_encoder *file);

#endif
#endif
