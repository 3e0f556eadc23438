/* The ISO base media file format, whose boxes hold AVIF, HEIC and some JPEG XL files. */
#ifndef UMBRA_CODEC_BOXES_H
#define UMBRA_CODEC_BOXES_H

#include "codec/decode.h"

/* Brings the file into memory, notes its HDR light levels, and refuses it if it ends inside a box
 * that holds its pictures. `has_tracks`, which may be NULL, is set if it has a movie box, and so an
 * image sequence. */
umbra_status umbra_boxes_load(umbra_decoder *file, bool *has_tracks);

/* Whether `head` starts with a file type box that lists the brand, as its major one or later. */
bool umbra_boxes_have_brand(const uint8_t *head, size_t length, const char brand[4]);

/* Reads an EXIF box or item, which starts with the offset of its TIFF header. The EXIF orientation
 * is ignored, as these formats have their own. */
void umbra_note_exif_box(umbra_notes *notes, const void *box, size_t length);

#endif
