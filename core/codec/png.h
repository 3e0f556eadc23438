/* What reading and writing PNG share. A chunk is its length, its name, its data and a checksum. */
#ifndef UMBRA_CODEC_PNG_H
#define UMBRA_CODEC_PNG_H

#include "codec/metadata.h"
#include "codec/samples.h"
#include "codec/stream.h"

enum { UMBRA_PNG_SIGNATURE_BYTES = 8, UMBRA_PNG_HEAD_BYTES = 8, UMBRA_PNG_FRAMING_BYTES = 12 };

/* PNG's row filters, which predict each sample from its neighbours. */
typedef enum umbra_png_filter {
    UMBRA_PNG_NONE,
    UMBRA_PNG_SUB,
    UMBRA_PNG_UP,
    UMBRA_PNG_AVERAGE,
    UMBRA_PNG_PAETH,
    UMBRA_PNG_FILTER_COUNT
} umbra_png_filter;

enum { UMBRA_PNG_COMPRESSION, UMBRA_PNG_DITHER };

umbra_status umbra_write_png(umbra_encoder *file);

/* The keywords of the text chunks that hold whole records. */
#define UMBRA_PNG_XMP_KEYWORD "XML:com.adobe.xmp"
#define UMBRA_PNG_IPTC_KEYWORD "Raw profile type iptc"

/* png_text.c: reads the metadata in a text chunk, whose name starts with the letter `kind`. `*seen`
 * must start as 0. It makes sure that only the first chunk with each keyword is decompressed. */
void umbra_png_note_text(umbra_notes *notes, char kind, umbra_cursor in, unsigned *seen);

/* png_rows.c: a fast reader for the common kinds of PNG, through ISA-L. `at` is the offset of the
 * first IDAT chunk. */
typedef struct umbra_png_rows umbra_png_rows;
umbra_status umbra_png_rows_create(const umbra_stream *stream, uint64_t at, uint32_t width,
                                   uint32_t height, umbra_samples samples, umbra_png_rows **out);
umbra_status umbra_png_rows_read(umbra_png_rows *reader, const umbra_pixels *rows);

#endif
