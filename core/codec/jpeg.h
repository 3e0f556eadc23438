/* What reading and writing JPEG share. */
#ifndef UMBRA_CODEC_JPEG_H
#define UMBRA_CODEC_JPEG_H

#include "codec/codec.h"
#include "codec/xmp.h"

#include <setjmp.h>
#include <stdio.h>

/* jpeglib.h needs stdio.h to be included first. */
#include <jpeglib.h>

/* The codes in jerror.h are numbered wrongly unless jpeglib.h is included first. */
#include <jerror.h>

#ifndef JCS_ALPHA_EXTENSIONS
#error "umbra needs libjpeg-turbo's jpeglib.h"
#endif

enum {
    UMBRA_JPEG_MARKER_BYTES = 2,
    /* The greatest height of an MCU row in a file that is split into strips. */
    UMBRA_JPEG_BAND = 16,
    /* Restart markers are numbered modulo 8, so a strip that starts at a multiple of this starts at
     * marker 0. */
    UMBRA_JPEG_STRIP_STEP = 8 * UMBRA_JPEG_BAND,
};

/* The segments that hold metadata, and the identifiers that they start with, each followed by a
 * NUL. */
enum { UMBRA_JPEG_EXIF_OR_XMP = JPEG_APP0 + 1, UMBRA_JPEG_PHOTOSHOP = JPEG_APP0 + 13 };
#define UMBRA_JPEG_XMP_MARK "http://ns.adobe.com/xap/1.0/"
#define UMBRA_JPEG_EXTENDED_XMP_MARK "http://ns.adobe.com/xmp/extension/"
#define UMBRA_JPEG_PHOTOSHOP_MARK "Photoshop 3.0"

/* A segment of extended XMP starts with its identifier, the packet's name, the packet's length, and
 * the segment's offset in the packet. These are their positions in bytes. */
enum {
    UMBRA_JPEG_XMP_NAME = sizeof UMBRA_JPEG_EXTENDED_XMP_MARK,
    UMBRA_JPEG_XMP_LENGTH = UMBRA_JPEG_XMP_NAME + UMBRA_MD5_DIGITS,
    UMBRA_JPEG_XMP_OFFSET = UMBRA_JPEG_XMP_LENGTH + 4,
    UMBRA_JPEG_XMP_DATA = UMBRA_JPEG_XMP_OFFSET + 4
};

enum { UMBRA_JPEG_QUALITY, UMBRA_JPEG_PROGRESSIVE };

/* libjpeg's error handler must not return, so it jumps to a setjmp in the caller. */
typedef struct umbra_jpeg_errors {
    struct jpeg_error_mgr manager;
    jmp_buf escape;
    char message[JMSG_LENGTH_MAX];
} umbra_jpeg_errors;

struct jpeg_error_mgr *umbra_jpeg_catch(umbra_jpeg_errors *errors);

/* The same, but a warning is an error too if libjpeg would go on with invented pixels. */
struct jpeg_error_mgr *umbra_jpeg_catch_damage(umbra_jpeg_errors *errors);

/* Returns the offset of the first scan's data. Returns 0 unless the file is sequential and has only
 * well-formed segments before that. */
size_t umbra_jpeg_header_bytes(const void *file, size_t length);

/* Patches the height in a file for which umbra_jpeg_header_bytes is not 0. */
void umbra_jpeg_set_height(umbra_text *file, uint32_t height);

umbra_status umbra_write_jpeg(umbra_encoder *file);

/* jpeg_strips.c: decodes on all cores. `header` must have been read and set up, but not started.
 * Returns false if the file cannot be split or is damaged, and the caller must then decode it
 * normally. */
bool umbra_jpeg_read_strips(const struct jpeg_decompress_struct *header, const uint8_t *bytes,
                            size_t length, const umbra_pixels *out);

#endif
