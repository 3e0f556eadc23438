/* GIF, through giflib. */
#ifndef UMBRA_CODEC_GIF_H
#define UMBRA_CODEC_GIF_H

#include "codec/frames.h"
#include "codec/library.h"
#include "codec/palette.h"

enum { UMBRA_GIF_DITHER };

#ifdef UMBRA_WITH_GIF

#include <gif_lib.h>

/* clang-format off */
#define UMBRA_GIF_FUNCTIONS(F) \
    F(DGifCloseFile) F(DGifExtensionToGCB) F(DGifGetCodeNext) F(DGifGetExtension) \
    F(DGifGetExtensionNext) F(DGifGetImageHeader) F(DGifGetLine) F(DGifGetRecordType) \
    F(DGifOpen) F(EGifCloseFile) F(EGifGCBToExtension) F(EGifOpen) F(EGifPutExtension) \
    F(EGifPutExtensionBlock) F(EGifPutExtensionLeader) F(EGifPutExtensionTrailer) \
    F(EGifPutImageDesc) F(EGifPutLine) F(EGifPutScreenDesc) F(EGifSetGifVersion) \
    F(GifErrorString)
/* clang-format on */

extern struct umbra_libgif {
    UMBRA_GIF_FUNCTIONS(UMBRA_FUNCTION_POINTER)
} umbra_libgif;

/* The application extension that holds the number of times an animation is repeated. */
#define UMBRA_GIF_LOOP_NAME "NETSCAPE2.0"

umbra_status umbra_gif_open(umbra_decoder *file);
umbra_status umbra_gif_read(umbra_decoder *file, const umbra_pixels *rows);
void umbra_gif_close(umbra_decoder *file);
umbra_status umbra_gif_write(umbra_encoder *file);

#endif
#endif
