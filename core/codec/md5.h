/* RFC 1321's digest, which XMP uses as the name of a JPEG's extended packet. */
#ifndef UMBRA_CODEC_MD5_H
#define UMBRA_CODEC_MD5_H

#include <stddef.h>

enum { UMBRA_MD5_DIGITS = 32 };

/* In upper-case hexadecimal, and then NUL. */
void umbra_md5(const void *bytes, size_t length, char out[UMBRA_MD5_DIGITS + 1]);

#endif
