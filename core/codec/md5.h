/* MD5 (RFC 1321), which XMP uses to name a JPEG's extended packet. */
#ifndef UMBRA_CODEC_MD5_H
#define UMBRA_CODEC_MD5_H

#include <stddef.h>

enum { UMBRA_MD5_DIGITS = 32 };

/* Writes the digest in upper-case hexadecimal, followed by NUL. */
void umbra_md5(const void *bytes, size_t length, char out[UMBRA_MD5_DIGITS + 1]);

#endif
