/* Compressing parts of one deflate stream independently, so that they can simply be
 * concatenated. */
#ifndef UMBRA_CODEC_DEFLATE_H
#define UMBRA_CODEC_DEFLATE_H

#include "base/text.h"

/* Appends one part. It ends on a byte boundary, refers to no other part, and does not end the
 * stream. `level` is zlib's. At level 1, ISA-L is used if it was built in. Running out of memory
 * sets `out->failed`. */
void umbra_deflate_part(const uint8_t *bytes, size_t length, int level, umbra_text *out);

uint32_t umbra_crc32(uint32_t so_far, const void *bytes, size_t length);
uint32_t umbra_adler32(const void *bytes, size_t length);

#endif
