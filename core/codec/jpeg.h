/* What reading and writing JPEG share. */
#ifndef UMBRA_CODEC_JPEG_H
#define UMBRA_CODEC_JPEG_H

#include "codec/codec.h"
#include "codec/xmp.h"

#include <setjmp.h>
#include <stdio.h>

/* It needs stdio.h first. */
#include <jpeglib.h>

/* Its codes are numbered wrongly unless jpeglib.h came first. */
#include <jerror.h>

#ifndef JCS_ALPHA_EXTENSIONS
#error "umbra needs libjpeg-turbo's jpeglib.h"
#endif

enum {
    UMBRA_JPEG_MARKER_BYTES = 2,
    /* No row of blocks that we cut between is higher. */
    UMBRA_JPEG_BAND = 16,
    /* Restart markers count to eight, so a strip that starts on a multiple counts from 0 again. */
    UMBRA_JPEG_STRIP_STEP = 8 * UMBRA_JPEG_BAND,
};

/* The segments that hold metadata, and the marks that they open with, each followed by a NUL. */
enum { UMBRA_JPEG_EXIF_OR_XMP = JPEG_APP0 + 1, UMBRA_JPEG_PHOTOSHOP = JPEG_APP0 + 13 };
#define UMBRA_JPEG_XMP_MARK "http://ns.adobe.com/xap/1.0/"
#define UMBRA_JPEG_EXTENDED_XMP_MARK "http://ns.adobe.com/xmp/extension/"
#define UMBRA_JPEG_PHOTOSHOP_MARK "Photoshop 3.0"

/* A segment of extended XMP opens with its mark, the packet's name, the packet's length, and its
 * own offset in the packet. These are their places. */
enum {
    UMBRA_JPEG_XMP_NAME = sizeof UMBRA_JPEG_EXTENDED_XMP_MARK,
    UMBRA_JPEG_XMP_LENGTH = UMBRA_JPEG_XMP_NAME + UMBRA_MD5_DIGITS,
    UMBRA_JPEG_XMP_OFFSET = UMBRA_JPEG_XMP_LENGTH + 4,
    UMBRA_JPEG_XMP_DATA = UMBRA_JPEG_XMP_OFFSET + 4
};

enum { UMBRA_JPEG_QUALITY, UMBRA_JPEG_PROGRESSIVE };

/* libjpeg reports an error by never returning, so its callers wait at a setjmp. */
typedef struct umbra_jpeg_errors {
    struct jpeg_error_mgr manager;
    jmp_buf escape;
    char message[JMSG_LENGTH_MAX];
} umbra_jpeg_errors;

struct jpeg_error_mgr *umbra_jpeg_catch(umbra_jpeg_errors *errors);

/* The same, and a warning that means made-up pixels is an error too. */
struct jpeg_error_mgr *umbra_jpeg_catch_damage(umbra_jpeg_errors *errors);

/* Where the first scan's data starts, or 0 if the headers are not plain. */
size_t umbra_jpeg_header_bytes(const void *file, size_t length);

/* For a file whose headers are plain. */
void umbra_jpeg_set_height(umbra_text *file, uint32_t height);

umbra_status umbra_write_jpeg(umbra_encoder *file);

/* jpeg_strips.c: decodes on all cores, given a `header` that is read and set up but not started.
 * False if the file cannot be cut up or is damaged, which leaves it to the caller. */
bool umbra_jpeg_read_strips(const struct jpeg_decompress_struct *header, const uint8_t *bytes,
                            size_t length, const umbra_pixels *out);

#endif
