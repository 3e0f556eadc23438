/* Appending PNG chunks to a buffer: the framing of any chunk, and the chunks that describe a
 * picture's colours and metadata. */
#ifndef UMBRA_CODEC_PNG_CHUNKS_H
#define UMBRA_CODEC_PNG_CHUNKS_H

#include "codec/color_target.h"
#include "codec/palette.h"
#include "codec/png.h"

/* Starts a chunk, and returns the offset of its data. Append the data, and then pass that offset to
 * umbra_png_close_chunk, which fills in the length and appends the CRC. */
size_t umbra_png_open_chunk(umbra_text *out, const char *name);
void umbra_png_close_chunk(umbra_text *out, size_t start);
void umbra_png_add_chunk(umbra_text *out, const char *name, const void *data, size_t length);

void umbra_png_add_colors(umbra_text *out, const umbra_color_target *target);
void umbra_png_add_palette(umbra_text *out, const umbra_palette *palette);
umbra_status umbra_png_add_metadata(umbra_text *out, const umbra_metadata *metadata);

#endif
