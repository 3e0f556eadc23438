/* KTX2 and DDS files as images with levels and layers. */
#ifndef UMBRA_FILES_TEXTURES_H
#define UMBRA_FILES_TEXTURES_H

#include "codec/texture.h"

umbra_status umbra_load_texture(umbra_context *context, const umbra_decoder *file,
                                umbra_image **out);

/* Encodes the whole file into memory. `picture` is an image or a recipe. */
umbra_status umbra_encode_texture(umbra_image *picture, const umbra_encoding *how,
                                  umbra_stream *out);

#endif
