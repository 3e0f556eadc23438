/* As long as windows move down the picture, they are copied from a band of rows in memory. If one
 * goes back up or is too tall, as for a rotation or a flip, the file is decoded once more, into a
 * temporary file. */
#include "files/feed.h"

#include "base/array.h"

#include <string.h>

enum { MOST_BAND_BYTES = 192 << 20, SPOOLED_ROWS = 64 };

static umbra_status restart(umbra_feed *feed)
{
    umbra_feed_close(feed);
    UMBRA_TRY(umbra_decode_again(feed->file, feed->shrink, &feed->decoder));
    feed->band = feed->decoder.shape;
    feed->band.height = 0;
    return UMBRA_OK;
}

/* Drops the rows above `top` from the band, and decodes rows up to `bottom`. */
static umbra_status slide(umbra_feed *feed, uint32_t top, uint32_t bottom)
{
    umbra_pixels *band = &feed->band;
    umbra_decoder *decoder = &feed->decoder;
    if (bottom <= decoder->next_row)
        return UMBRA_OK;
    if (bottom - top > feed->room) {
        void *larger = realloc(band->data, (bottom - top) * umbra_row_bytes(band));
        if (!larger)
            return UMBRA_NO_MEMORY();
        band->data = larger;
        feed->room = bottom - top;
    }
    uint32_t kept = decoder->next_row > top ? decoder->next_row - top : 0;
    memmove(band->data, umbra_row(band, band->height - kept), kept * umbra_row_bytes(band));
    while (decoder->next_row < top) {
        umbra_pixels skipped =
            umbra_rows_of(band, 0, UMBRA_MIN(top - decoder->next_row, feed->room));
        UMBRA_TRY(umbra_decoder_read(decoder, &skipped));
    }
    band->height = bottom - top;
    umbra_pixels fresh = umbra_rows_of(band, kept, band->height - kept);
    return umbra_decoder_read(decoder, &fresh);
}

static umbra_status spool_to(umbra_feed *feed, uint32_t bottom)
{
    size_t row_bytes = umbra_row_bytes(&feed->band);
    for (uint32_t top; (top = feed->decoder.next_row) < bottom;) {
        UMBRA_TRY(slide(feed, top, UMBRA_MIN(top + SPOOLED_ROWS, feed->decoder.shape.height)));
        UMBRA_TRY(umbra_about("a temporary file",
                              umbra_file_write_at(feed->spool, (uint64_t)top * row_bytes,
                                                  feed->band.data, feed->band.height * row_bytes)));
    }
    return UMBRA_OK;
}

static umbra_status bring_rows(umbra_feed *feed, uint32_t top, uint32_t count)
{
    const umbra_decoder *decoder = &feed->decoder;
    if (!decoder->codec)
        UMBRA_TRY(restart(feed));
    if (umbra_decoder_is_whole_only(decoder))
        return slide(feed, 0, decoder->shape.height);
    bool goes_back = top < decoder->next_row - feed->band.height;
    if (!feed->spool && (goes_back || count * umbra_row_bytes(&feed->band) > MOST_BAND_BYTES)) {
        UMBRA_TRY(restart(feed));
        UMBRA_TRY(umbra_file_open_scratch(&feed->spool));
    }
    return feed->spool ? spool_to(feed, top + count) : slide(feed, top, top + count);
}

umbra_status umbra_feed_read(umbra_feed *feed, const uint32_t corner[2], const umbra_pixels *window)
{
    UMBRA_TRY(bring_rows(feed, corner[1], window->height));
    size_t left = corner[0] * umbra_format_pixel_bytes(window->format);
    size_t length = umbra_row_bytes(window), row_bytes = umbra_row_bytes(&feed->band);
    uint32_t first = feed->decoder.next_row - feed->band.height;
    for (uint64_t y = 0; y < window->height; y++) {
        if (feed->spool)
            UMBRA_TRY(umbra_file_read_at(feed->spool, (corner[1] + y) * row_bytes + left,
                                         umbra_row(window, y), length));
        else
            memcpy(umbra_row(window, y), umbra_row(&feed->band, corner[1] + y - first) + left,
                   length);
    }
    return UMBRA_OK;
}

void umbra_feed_close(umbra_feed *feed)
{
    umbra_decoder_close(&feed->decoder);
    umbra_file_close(feed->spool);
    free(feed->band.data);
    *feed = (umbra_feed){.file = feed->file, .shrink = feed->shrink};
}
