/* As long as windows move down the picture, they are copied from a band of rows in memory. If one
 * goes back up or is too tall, as for a rotation or a flip, the file is decoded once more, into a
 * temporary file. */
#include "files/window_reader.h"

#include "base/array.h"

#include <string.h>

enum { MOST_BAND_BYTES = 192 << 20, SPOOLED_ROWS = 64 };

static umbra_status restart(umbra_window_reader *reader)
{
    umbra_window_reader_close(reader);
    UMBRA_TRY(umbra_decode_again(reader->file, reader->shrink, &reader->decoder));
    reader->band = reader->decoder.shape;
    reader->band.height = 0;
    return UMBRA_OK;
}

/* Drops the rows above `top` from the band, and decodes rows up to `bottom`. */
static umbra_status slide(umbra_window_reader *reader, uint32_t top, uint32_t bottom)
{
    umbra_pixels *band = &reader->band;
    umbra_decoder *decoder = &reader->decoder;
    if (bottom <= decoder->next_row)
        return UMBRA_OK;
    if (bottom - top > reader->room) {
        void *larger = realloc(band->data, (bottom - top) * umbra_row_bytes(band));
        if (!larger)
            return UMBRA_NO_MEMORY();
        band->data = larger;
        reader->room = bottom - top;
    }
    uint32_t kept = decoder->next_row > top ? decoder->next_row - top : 0;
    memmove(band->data, umbra_row(band, band->height - kept), kept * umbra_row_bytes(band));
    while (decoder->next_row < top) {
        umbra_pixels skipped =
            umbra_rows_of(band, 0, UMBRA_MIN(top - decoder->next_row, reader->room));
        UMBRA_TRY(umbra_decoder_read(decoder, &skipped));
    }
    band->height = bottom - top;
    umbra_pixels fresh = umbra_rows_of(band, kept, band->height - kept);
    return umbra_decoder_read(decoder, &fresh);
}

static umbra_status spool_to(umbra_window_reader *reader, uint32_t bottom)
{
    size_t row_bytes = umbra_row_bytes(&reader->band);
    for (uint32_t top; (top = reader->decoder.next_row) < bottom;) {
        UMBRA_TRY(slide(reader, top, UMBRA_MIN(top + SPOOLED_ROWS, reader->decoder.shape.height)));
        UMBRA_TRY(
            umbra_about("a temporary file",
                        umbra_file_write_at(reader->spool, (uint64_t)top * row_bytes,
                                            reader->band.data, reader->band.height * row_bytes)));
    }
    return UMBRA_OK;
}

static umbra_status decode_rows(umbra_window_reader *reader, uint32_t top, uint32_t count)
{
    const umbra_decoder *decoder = &reader->decoder;
    if (!decoder->codec)
        UMBRA_TRY(restart(reader));
    if (umbra_decoder_is_whole_only(decoder))
        return slide(reader, 0, decoder->shape.height);
    bool goes_back = top < decoder->next_row - reader->band.height;
    if (!reader->spool && (goes_back || count * umbra_row_bytes(&reader->band) > MOST_BAND_BYTES)) {
        UMBRA_TRY(restart(reader));
        UMBRA_TRY(umbra_file_open_scratch(&reader->spool));
    }
    return reader->spool ? spool_to(reader, top + count) : slide(reader, top, top + count);
}

umbra_status umbra_window_reader_read(umbra_window_reader *reader, const uint32_t corner[2],
                                      const umbra_pixels *window)
{
    UMBRA_TRY(decode_rows(reader, corner[1], window->height));
    size_t left = corner[0] * umbra_format_pixel_bytes(window->format);
    size_t length = umbra_row_bytes(window), row_bytes = umbra_row_bytes(&reader->band);
    uint32_t first = reader->decoder.next_row - reader->band.height;
    for (uint64_t y = 0; y < window->height; y++) {
        if (reader->spool)
            UMBRA_TRY(umbra_file_read_at(reader->spool, (corner[1] + y) * row_bytes + left,
                                         umbra_row(window, y), length));
        else
            memcpy(umbra_row(window, y), umbra_row(&reader->band, corner[1] + y - first) + left,
                   length);
    }
    return UMBRA_OK;
}

void umbra_window_reader_close(umbra_window_reader *reader)
{
    umbra_decoder_close(&reader->decoder);
    umbra_file_close(reader->spool);
    free(reader->band.data);
    *reader = (umbra_window_reader){.file = reader->file, .shrink = reader->shrink};
}
