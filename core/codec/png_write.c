/* The rows are filtered and compressed in blocks, each of which becomes one IDAT chunk. A block's
 * height depends only on the width, so the file's bytes do not depend on the number of threads. */
#include "base/array.h"
#include "codec/deflate.h"
#include "codec/frames.h"
#include "codec/parallel.h"
#include "codec/png_chunks.h"

#include <string.h>
#include <zlib.h>

/* MARGIN gives each row a pixel of zeros before it, for the filters. */
enum { BLOCK_BYTES = 1 << 20, MARGIN = 8 };

typedef struct part {
    umbra_text chunks;
    uint32_t adler;
    uint64_t length; /* before compressing */
} part;

typedef struct writer {
    umbra_encoder *file;
    umbra_palette palette; /* it has no colours unless the file is indexed */
    uint32_t depth;        /* bits in a sample or an index */
    size_t row_bytes;
    uint32_t block_rows, adler;
    uint8_t *last_row; /* the last row of the previous band */
    part parts[UMBRA_MAX_STRIPS];
} writer;

/* The Paeth predictor: whichever neighbour is nearest to left + above - corner. It is written as
 * 16-bit selects, which a compiler vectorises eight at a time. */
static inline uint8_t paeth(int16_t left, int16_t above, int16_t corner)
{
    int16_t across = (int16_t)(above - corner), down = (int16_t)(left - corner);
    int16_t both = (int16_t)(across + down);
    int16_t to_left = (int16_t)(across < 0 ? -across : across);
    int16_t to_above = (int16_t)(down < 0 ? -down : down);
    int16_t to_corner = (int16_t)(both < 0 ? -both : both);
    int16_t other = (int16_t)(to_above <= to_corner ? above : corner);
    int16_t to_other = (int16_t)(to_above <= to_corner ? to_above : to_corner);
    return (uint8_t)(to_left <= to_other ? left : other);
}

static void apply_filter(umbra_png_filter filter, const uint8_t *restrict row,
                         const uint8_t *restrict above, size_t length, size_t step,
                         uint8_t *restrict out)
{
    const uint8_t *left = row - step, *corner = above - step;
    const uint8_t *plain = filter == UMBRA_PNG_SUB ? left : above;
    if (filter == UMBRA_PNG_NONE)
        memcpy(out, row, length);
    else if (filter == UMBRA_PNG_PAETH)
        for (size_t i = 0; i < length; i++)
            out[i] = (uint8_t)(row[i] - paeth(left[i], above[i], corner[i]));
    else
        for (size_t i = 0; i < length; i++)
            out[i] = (uint8_t)(row[i] - plain[i]);
}

/* Chooses the filter that leaves the smallest residuals, by trying each on an eighth of the row. */
static umbra_png_filter choose_filter(const uint8_t *row, const uint8_t *above, size_t length,
                                      size_t step)
{
    enum { RUN = 64, APART = 8 * RUN };
    static const umbra_png_filter filters[] = {UMBRA_PNG_UP, UMBRA_PNG_SUB, UMBRA_PNG_PAETH};
    uint32_t sums[UMBRA_COUNT(filters)] = {0};
    size_t best = 0;
    for (size_t f = 0; f < UMBRA_COUNT(filters); f++) {
        for (size_t at = 0; at < length; at += APART) {
            uint8_t run[RUN] = {0};
            apply_filter(filters[f], row + at, above + at, UMBRA_MIN(RUN, length - at), step, run);
            for (size_t i = 0; i < RUN; i++)
                sums[f] += (uint32_t)abs((run[i] ^ 128) - 128);
        }
        best = sums[f] < sums[best] ? f : best;
    }
    return filters[best];
}

static void fetch_row(const writer *whole, uint32_t y, uint8_t *to)
{
    const void *row = umbra_samples_row(&whole->file->band, y, whole->file->samples, to);
    if (row != to)
        memcpy(to, row, whole->row_bytes);
}

/* `room` is scratch memory for two rows, followed by one block. */
static void compress_blocks(writer *whole, umbra_strip strip, uint8_t *room)
{
    part *self = &whole->parts[strip.index];
    size_t length = whole->row_bytes, step = umbra_samples_bytes(whole->file->samples, 1);
    int level = whole->file->how->options[UMBRA_PNG_COMPRESSION];
    /* Filtering palette indices or packed bits makes them compress worse. */
    bool is_filtered = level && !whole->palette.count && whole->depth >= 8;
    uint8_t *rows[] = {room + MARGIN, room + length + 2 * (size_t)MARGIN};
    uint8_t *block = rows[1] + length, *next = block;
    if (strip.top)
        fetch_row(whole, strip.top - 1, rows[(strip.top + 1) % 2]);
    else
        memcpy(rows[1], whole->last_row, length);
    for (uint32_t y = strip.top; y < strip.bottom; y++) {
        uint8_t *row = rows[y % 2], *above = rows[(y + 1) % 2];
        fetch_row(whole, y, row);
        *next = is_filtered ? choose_filter(row, above, length, step) : UMBRA_PNG_NONE;
        apply_filter(*next, row, above, length, step, next + 1);
        next += length + 1;
        if ((y + 1) % whole->block_rows && y + 1 < strip.bottom)
            continue;
        size_t start = umbra_png_open_chunk(&self->chunks, "IDAT"), bytes = (size_t)(next - block);
        umbra_deflate_part(block, bytes, level, &self->chunks);
        umbra_png_close_chunk(&self->chunks, start);
        self->adler =
            (uint32_t)adler32_combine(self->adler, umbra_adler32(block, bytes), (z_off_t)bytes);
        self->length += bytes;
        next = block;
    }
}

static void compress_strip(umbra_strip strip, void *user)
{
    writer *whole = user;
    part *self = &whole->parts[strip.index];
    *self = (part){.chunks = self->chunks, .adler = 1};
    self->chunks.length = 0;
    uint8_t *room = calloc(whole->block_rows + 2, whole->row_bytes + MARGIN);
    self->chunks.failed = !room;
    if (room)
        compress_blocks(whole, strip, room);
    free(room);
}

static umbra_status write_band(writer *whole)
{
    const umbra_pixels *band = &whole->file->band;
    uint32_t count = umbra_for_each_strip(band, whole->block_rows, compress_strip, whole);
    for (const part *each = whole->parts; each < whole->parts + count; each++) {
        UMBRA_TRY(umbra_text_status(&each->chunks));
        UMBRA_TRY(umbra_stream_append(whole->file->out, each->chunks.bytes, each->chunks.length));
        whole->adler = (uint32_t)adler32_combine(whole->adler, each->adler, (z_off_t)each->length);
    }
    fetch_row(whole, band->height - 1, whole->last_row);
    return umbra_encoder_advance(whole->file);
}

static umbra_status flush(umbra_encoder *file, umbra_text *chunks)
{
    UMBRA_TRY(umbra_text_status(chunks));
    size_t length = chunks->length;
    chunks->length = 0;
    return umbra_stream_append(file->out, chunks->bytes, length);
}

/* The first IDAT chunk holds only zlib's header. The last holds an empty final block and the
 * Adler-32 checksum. */
static umbra_status write_all(writer *whole, umbra_text *chunks)
{
    enum { INDEXED = 3 };
    static const uint8_t color_types[] = {[1] = 0, [2] = 4, [3] = 2, [4] = 6};
    umbra_encoder *file = whole->file;
    uint8_t header[13] = {[8] = (uint8_t)whole->depth,
                          whole->palette.count ? INDEXED : color_types[file->samples.channels]};
    umbra_put_big_endian(header, file->picture->width);
    umbra_put_big_endian(header + 4, file->picture->height);
    umbra_text_add(chunks, "\x89PNG\r\n\x1a\n", UMBRA_PNG_SIGNATURE_BYTES);
    umbra_png_add_chunk(chunks, "IHDR", header, sizeof header);
    umbra_png_add_colors(chunks, &file->how->color);
    if (whole->palette.count)
        umbra_png_add_palette(chunks, &whole->palette);
    UMBRA_TRY(umbra_png_add_metadata(chunks, file->how->metadata));
    umbra_png_add_chunk(chunks, "IDAT", "\x78\x01", 2);
    UMBRA_TRY(flush(file, chunks));
    while (file->band.height)
        UMBRA_TRY(write_band(whole));
    uint8_t ending[6] = {3, 0};
    umbra_put_big_endian(ending + 2, whole->adler);
    umbra_png_add_chunk(chunks, "IDAT", ending, sizeof ending);
    umbra_png_add_chunk(chunks, "IEND", "", 0);
    return flush(file, chunks);
}

static umbra_status write_rows(writer *whole)
{
    whole->block_rows = UMBRA_BAND_STEP;
    while (whole->block_rows > 1 && whole->block_rows * whole->row_bytes > BLOCK_BYTES)
        whole->block_rows /= 2;
    umbra_text chunks = {0};
    whole->last_row = calloc(1, whole->row_bytes);
    umbra_status status = whole->last_row ? write_all(whole, &chunks) : UMBRA_NO_MEMORY();
    for (int i = 0; i < UMBRA_MAX_STRIPS; i++)
        umbra_text_free(&whole->parts[i].chunks);
    umbra_text_free(&chunks);
    free(whole->last_row);
    return status;
}

/* Packs one index byte per pixel into `whole->depth` bits per pixel, in place. */
static void pack_indices(const writer *whole, uint8_t *indices)
{
    const umbra_picture *picture = whole->file->picture;
    uint8_t *to = indices;
    for (uint32_t y = 0; y < picture->height; y++, indices += picture->width) {
        for (uint32_t x = 0; x < picture->width;) {
            uint32_t byte = 0;
            for (uint32_t bits = 0; bits < 8; bits += whole->depth, x++)
                byte = byte << whole->depth | (x < picture->width ? indices[x] : 0);
            *to++ = (uint8_t)byte;
        }
    }
}

/* Choosing a palette needs the whole picture. The packed indices are then written as one band of
 * bytes. */
static umbra_status write_indexed(writer *whole, umbra_pixels *colors, uint8_t *indices)
{
    umbra_encoder *file = whole->file;
    file->samples.channels = 4;
    UMBRA_TRY(umbra_encoder_gather_frame(file, 0, &colors->data));
    UMBRA_TRY(umbra_quantize(colors, file->how->colors,
                             file->how->options[UMBRA_PNG_DITHER] != false, &whole->palette,
                             indices));
    for (whole->depth = 1; 1u << whole->depth < whole->palette.count;)
        whole->depth *= 2;
    pack_indices(whole, indices);
    whole->row_bytes = umbra_divide_up((uint64_t)colors->width * whole->depth, 8);
    file->samples = (umbra_samples){.channels = 1, .depth = 8};
    file->band = (umbra_pixels){(uint32_t)whole->row_bytes, colors->height, UMBRA_R8, indices};
    file->top = 0;
    return write_rows(whole);
}

umbra_status umbra_write_png(umbra_encoder *file)
{
    enum { MOST_INDEXED_PIXELS = 1 << 28 };
    umbra_pixels colors = {file->picture->width, file->picture->height, UMBRA_RGBA8, NULL};
    file->samples.is_big_endian = true;
    writer whole = {.file = file,
                    .depth = file->samples.depth,
                    .row_bytes = umbra_samples_bytes(file->samples, colors.width),
                    .adler = 1};
    if (!file->how->colors && file->how->options[UMBRA_PNG_DITHER] >= 0)
        return UMBRA_BAD_ARGUMENT("in PNG, 'dither' needs 'colors'");
    if (!file->how->colors)
        return write_rows(&whole);
    if ((uint64_t)colors.width * colors.height > MOST_INDEXED_PIXELS)
        return UMBRA_UNSUPPORTED("%u x %u is past the limit of 16384 x 16384 pixels in all for "
                                 "'colors'",
                                 colors.width, colors.height);
    uint8_t *indices = malloc((size_t)colors.width * colors.height);
    umbra_status status = indices ? write_indexed(&whole, &colors, indices) : UMBRA_NO_MEMORY();
    free(colors.data);
    free(indices);
    return status;
}
