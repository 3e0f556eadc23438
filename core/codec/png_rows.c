#include "codec/png.h"

#ifdef UMBRA_WITH_ISAL

#include <isa-l.h>
#include <stdlib.h>
#include <string.h>

/* Each row has a margin before it for its filter byte, and one after it for the last vector
 * load. */
enum { INPUT_BYTES = 1 << 17, MARGIN = 16 };

struct umbra_png_rows {
    const umbra_stream *stream;
    uint64_t at;
    uint32_t left, checksum; /* the current chunk's remaining bytes, and its CRC so far */
    bool is_in_chunk;
    umbra_samples samples;
    uint32_t rows_left;
    size_t row_bytes;
    struct inflate_state inflater;
    uint8_t input[INPUT_BYTES], rows[];
};

umbra_status umbra_png_rows_create(const umbra_stream *stream, uint64_t at, uint32_t width,
                                   uint32_t height, umbra_samples samples, umbra_png_rows **out)
{
    size_t row_bytes = umbra_samples_bytes(samples, width);
    umbra_png_rows *self = *out = calloc(1, sizeof *self + 2 * (row_bytes + 2 * (size_t)MARGIN));
    if (!self)
        return UMBRA_NO_MEMORY();
    self->stream = stream;
    self->at = at;
    self->samples = samples;
    self->rows_left = height;
    self->row_bytes = row_bytes;
    isal_inflate_init(&self->inflater);
    self->inflater.crc_flag = ISAL_ZLIB;
    return UMBRA_OK;
}

static umbra_status take(umbra_png_rows *self, void *bytes, size_t length)
{
    self->at += length;
    return umbra_stream_read(self->stream, "PNG", self->at - length, bytes, length);
}

/* Reads more of the current IDAT chunk, and verifies its CRC at its end. */
static umbra_status refill(umbra_png_rows *self)
{
    uint8_t head[UMBRA_PNG_HEAD_BYTES];
    if (!self->is_in_chunk) {
        UMBRA_TRY(take(self, head, sizeof head));
        if (memcmp(head + 4, "IDAT", 4) != 0)
            return UMBRA_BAD_FILE("the PNG is damaged (its pixels end too soon)");
        self->left = umbra_big_endian(head, 4);
        self->checksum = crc32_gzip_refl(0, head + 4, 4);
    }
    uint32_t length = self->left < INPUT_BYTES ? self->left : INPUT_BYTES;
    UMBRA_TRY(take(self, self->input, length));
    self->checksum = crc32_gzip_refl(self->checksum, self->input, length);
    self->inflater.next_in = self->input;
    self->inflater.avail_in = length;
    self->left -= length;
    self->is_in_chunk = self->left > 0;
    if (self->is_in_chunk)
        return UMBRA_OK;
    UMBRA_TRY(take(self, head, 4));
    return umbra_big_endian(head, 4) == self->checksum
               ? UMBRA_OK
               : UMBRA_BAD_FILE("the PNG is damaged (invalid chunk checksum)");
}

static umbra_status inflate_row(umbra_png_rows *self, uint8_t *row)
{
    struct inflate_state *inflater = &self->inflater;
    inflater->next_out = row;
    inflater->avail_out = (uint32_t)self->row_bytes + 1;
    for (;;) {
        if (inflater->next_in && isal_inflate(inflater) != ISAL_DECOMP_OK)
            return UMBRA_BAD_FILE("the PNG is damaged (invalid compressed data)");
        if (inflater->avail_out == 0)
            return UMBRA_OK;
        if (inflater->block_state == ISAL_BLOCK_FINISH)
            return UMBRA_BAD_FILE("the PNG is damaged (its pixels end too soon)");
        if (inflater->avail_in == 0)
            UMBRA_TRY(refill(self));
    }
}

/* Each pixel depends on the previous one, so only a pixel's own samples can run in parallel. They
 * are one vector, whose other lanes are unused. */
typedef int16_t lanes __attribute__((vector_size(16)));
typedef uint8_t lane_bytes __attribute__((vector_size(8)));

static inline lanes load(const uint8_t *from)
{
    lane_bytes bytes;
    memcpy(&bytes, from, sizeof bytes);
    return __builtin_convertvector(bytes, lanes);
}

static inline lanes magnitude(lanes value)
{
    return (value ^ value >> 15) - (value >> 15);
}

static inline lanes predict(lanes left, lanes above, lanes corner)
{
    lanes to_left = magnitude(above - corner), to_above = magnitude(left - corner);
    lanes to_corner = magnitude(left + above - corner - corner);
    lanes is_corner = to_above > to_corner;
    lanes is_other = (to_left > to_above) | (to_left > to_corner);
    return left ^ (is_other & (left ^ above ^ (is_corner & (above ^ corner))));
}

static inline void unfilter(umbra_png_filter filter, uint8_t *row, const uint8_t *above,
                            size_t length, size_t step)
{
    lanes left = {0}, corner = {0}, next = load(row);
    for (size_t at = 0; at < length; at += step) {
        lanes up = load(above + at);
        left = (next + (filter == UMBRA_PNG_SUB       ? left
                        : filter == UMBRA_PNG_AVERAGE ? (left + up) >> 1
                                                      : predict(left, up, corner))) &
               255;
        corner = up;
        next = load(row + at + step);
        lane_bytes bytes = __builtin_convertvector(left, lane_bytes);
        memcpy(row + at, &bytes, step);
    }
}

static void restore_row(umbra_png_filter filter, uint8_t *restrict row,
                        const uint8_t *restrict above, size_t length, size_t step)
{
    if (filter == UMBRA_PNG_UP)
        for (size_t at = 0; at < length; at++)
            row[at] += above[at];
    else if (filter == UMBRA_PNG_NONE)
        return;
    else if (step == 3) /* a constant size makes each store one move */
        unfilter(filter, row, above, length, 3);
    else if (step == 4)
        unfilter(filter, row, above, length, 4);
    else
        unfilter(filter, row, above, length, step);
}

umbra_status umbra_png_rows_read(umbra_png_rows *reader, const umbra_pixels *rows)
{
    size_t stride = reader->row_bytes + 2 * (size_t)MARGIN;
    for (uint32_t y = 0; y < rows->height; y++, reader->rows_left--) {
        uint8_t *row = reader->rows + MARGIN + reader->rows_left % 2 * stride;
        const uint8_t *above = reader->rows + MARGIN + (reader->rows_left + 1) % 2 * stride;
        UMBRA_TRY(inflate_row(reader, row - 1));
        if (row[-1] >= UMBRA_PNG_FILTER_COUNT)
            return UMBRA_BAD_FILE("the PNG is damaged (invalid filter)");
        restore_row(row[-1], row, above, reader->row_bytes,
                    umbra_samples_bytes(reader->samples, 1));
        umbra_samples_widen(row, reader->samples, reader->samples.channels, rows->width,
                            umbra_row(rows, y));
    }
    while (reader->rows_left == 0 && reader->is_in_chunk)
        UMBRA_TRY(refill(reader));
    return UMBRA_OK;
}

#endif
