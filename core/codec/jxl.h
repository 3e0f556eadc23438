/* JPEG XL, through libjxl. */
#ifndef UMBRA_CODEC_JXL_H
#define UMBRA_CODEC_JXL_H

#include "codec/frames.h"
#include "codec/library.h"

enum { UMBRA_JXL_QUALITY, UMBRA_JXL_EFFORT, UMBRA_JXL_LOSSLESS };

#ifdef UMBRA_WITH_JXL

#include <jxl/decode.h>
#include <jxl/encode.h>
#include <jxl/version.h>

/* clang-format off */
#define UMBRA_JXL_FUNCTIONS(F) \
    F(JxlColorEncodingSetToSRGB) F(JxlDecoderCreate) \
    F(JxlDecoderDestroy) F(JxlDecoderGetBasicInfo) F(JxlDecoderGetBoxType) \
    F(JxlDecoderGetColorAsEncodedProfile) F(JxlDecoderGetColorAsICCProfile) \
    F(JxlDecoderGetExtraChannelInfo) F(JxlDecoderGetFrameHeader) F(JxlDecoderGetICCProfileSize) \
    F(JxlDecoderProcessInput) F(JxlDecoderReleaseBoxBuffer) F(JxlDecoderReset) \
    F(JxlDecoderSetBoxBuffer) F(JxlDecoderSetDecompressBoxes) F(JxlDecoderSetImageOutBuffer) \
    F(JxlDecoderSetInput) F(JxlDecoderSetKeepOrientation) F(JxlDecoderSetParallelRunner) \
    F(JxlDecoderSetPreferredColorProfile) F(JxlDecoderSetUnpremultiplyAlpha) \
    F(JxlDecoderSkipFrames) F(JxlDecoderSubscribeEvents) F(JxlEncoderAddBox) \
    F(JxlEncoderAddImageFrame) F(JxlEncoderCloseInput) F(JxlEncoderCreate) F(JxlEncoderDestroy) \
    F(JxlEncoderFrameSettingsCreate) F(JxlEncoderFrameSettingsSetOption) F(JxlEncoderGetError) \
    F(JxlEncoderInitBasicInfo) F(JxlEncoderProcessOutput) F(JxlEncoderSetBasicInfo) \
    F(JxlEncoderSetColorEncoding) F(JxlEncoderSetFrameDistance) F(JxlEncoderSetFrameLossless) \
    F(JxlEncoderSetParallelRunner) F(JxlEncoderSetICCProfile) F(JxlEncoderUseBoxes)
/* clang-format on */

extern struct umbra_libjxl {
    UMBRA_JXL_FUNCTIONS(UMBRA_FUNCTION_POINTER)
} umbra_libjxl;

/* A JxlParallelRunner whose threads end before it returns, so that none is lost in a fork.
 * `threads` points to their number, a uint32_t. */
JxlParallelRetCode umbra_jxl_run(void *threads, void *opaque, JxlParallelRunInit init,
                                 JxlParallelRunFunction work, uint32_t first, uint32_t end);

umbra_status umbra_jxl_open(umbra_decoder *file);
umbra_status umbra_jxl_read(umbra_decoder *file, const umbra_pixels *rows);
void umbra_jxl_close(umbra_decoder *file);
umbra_status umbra_jxl_write(umbra_encoder *file);

#endif
#endif
