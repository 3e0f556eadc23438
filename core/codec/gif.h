/* GIF, through giflib. libimagequant chooses the palettes of those that are written. */
#ifndef UMBRA_CODEC_GIF_H
#define UMBRA_CODEC_GIF_H

#include "codec/frames.h"
#include "codec/library.h"

enum { UMBRA_GIF_DITHER };

#ifdef UMBRA_WITH_GIF

#include <gif_lib.h>
#include <libimagequant.h>

/* clang-format off */
#define UMBRA_GIF_FUNCTIONS(F) \
    F(DGifCloseFile) F(DGifExtensionToGCB) F(DGifGetCodeNext) F(DGifGetExtension) \
    F(DGifGetExtensionNext) F(DGifGetImageHeader) F(DGifGetLine) F(DGifGetRecordType) \
    F(DGifOpen) F(EGifCloseFile) F(EGifGCBToExtension) F(EGifOpen) F(EGifPutExtension) \
    F(EGifPutExtensionBlock) F(EGifPutExtensionLeader) F(EGifPutExtensionTrailer) \
    F(EGifPutImageDesc) F(EGifPutLine) F(EGifPutScreenDesc) F(EGifSetGifVersion) \
    F(GifErrorString)
#define UMBRA_QUANTIZER_FUNCTIONS(F) \
    F(liq_attr_create) F(liq_attr_destroy) F(liq_get_palette) F(liq_image_create_rgba) \
    F(liq_image_destroy) F(liq_image_quantize) F(liq_result_destroy) F(liq_set_dithering_level) \
    F(liq_set_max_colors) F(liq_write_remapped_image)
/* clang-format on */

extern struct umbra_libgif {
    UMBRA_GIF_FUNCTIONS(UMBRA_FUNCTION_POINTER)
    UMBRA_QUANTIZER_FUNCTIONS(UMBRA_FUNCTION_POINTER)
    void (*omp_set_num_threads)(int count); /* NULL unless libimagequant uses OpenMP */
} umbra_libgif;

/* The application extension that holds the number of times an animation is repeated. */
#define UMBRA_GIF_LOOP_NAME "NETSCAPE2.0"

umbra_status umbra_gif_open(umbra_decoder *file);
umbra_status umbra_gif_read(umbra_decoder *file, const umbra_pixels *rows);
void umbra_gif_close(umbra_decoder *file);
umbra_status umbra_gif_write(umbra_encoder *file);

#endif
#endif
