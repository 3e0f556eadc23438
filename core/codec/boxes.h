/* The ISO base media file format, whose boxes hold AVIF, HEIC and some JPEG XL files. */
#ifndef UMBRA_CODEC_BOXES_H
#define UMBRA_CODEC_BOXES_H

#include "codec/decode.h"

/* Loads the file into memory, and records its HDR light levels. Refuses a file that ends inside a
 * box that holds its pictures. `*has_tracks` is set if the file has a movie box, and so is an image
 * sequence. `has_tracks` may be NULL. */
umbra_status umbra_boxes_load(umbra_decoder *file, bool *has_tracks);

/* Returns whether `head` starts with a file type box that lists `brand`, as its major brand or a
 * compatible one. */
bool umbra_boxes_have_brand(const uint8_t *head, size_t length, const char brand[4]);

/* Reads an EXIF box or item, which starts with the offset of its TIFF header. The EXIF orientation
 * is ignored, as these formats have their own. */
void umbra_note_exif_box(umbra_notes *notes, const void *box, size_t length);

#endif
