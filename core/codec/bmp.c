/* Reading BMP: every header from OS/2's to version 5, with bit fields, palettes and run-length
 * encoding. */
#include "base/array.h"
#include "codec/decode.h"
#include "codec/encode.h"

#include <string.h>

enum { FILE_HEADER = 14, OS2_SHORT = 12, WINDOWS = 40, OS2_LONG = 64, VERSION_5 = 124 };
enum { PLAIN, RUNS_OF_8, RUNS_OF_4, BIT_FIELDS, ALPHA_BIT_FIELDS = 6 };

typedef struct bitmap {
    umbra_cursor in;
    uint32_t bits, compression, masks[4];
    bool is_top_first;
    uint8_t palette[256][4];
} bitmap;

static umbra_status read_profile(umbra_decoder *file, umbra_cursor in)
{
    enum { COLOR_SPACE = 70, PROFILE = 126, EMBEDDED = 0x4d424544 };
    in.at = COLOR_SPACE;
    if (umbra_take_little(&in, 4) != EMBEDDED)
        return UMBRA_OK;
    in.at = PROFILE;
    uint32_t offset = umbra_take_little(&in, 4), length = umbra_take_little(&in, 4);
    in.at = FILE_HEADER + (uint64_t)offset;
    const uint8_t *profile = umbra_take(&in, length);
    if (profile)
        umbra_text_add(&file->colors.profile, profile, length);
    return umbra_text_status(&file->colors.profile);
}

/* The masks are part of a long header, or directly follow a short one. */
static void read_masks(bitmap *self, uint32_t header)
{
    static const uint32_t usual[2][4] = {{0x7c00, 0x3e0, 0x1f},
                                         {0xff0000, 0xff00, 0xff, 0xffu << 24}};
    memcpy(self->masks, usual[self->bits > 16], sizeof self->masks);
    if (self->bits == 24)
        self->masks[3] = 0;
    if (self->compression != BIT_FIELDS && self->compression != ALPHA_BIT_FIELDS)
        return;
    self->in.at = FILE_HEADER + WINDOWS;
    bool has_alpha = header >= WINDOWS + 16 || self->compression == ALPHA_BIT_FIELDS;
    for (int i = 0; i < 4; i++)
        self->masks[i] = i < 3 || has_alpha ? umbra_take_little(&self->in, 4) : 0;
}

static void read_palette(bitmap *self, uint32_t header, uint32_t pixels_at)
{
    uint32_t entry = header == OS2_SHORT ? 3 : 4;
    self->in.at = FILE_HEADER + (uint64_t)header;
    for (uint32_t i = 0; i < 1u << self->bits; i++) {
        uint32_t color =
            self->in.at + entry <= pixels_at ? umbra_take_little(&self->in, (int)entry) : 0;
        memcpy(self->palette[i],
               (uint8_t[]){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color, 255}, 4);
    }
}

static bool is_supported(const bitmap *self, uint32_t header)
{
    switch (self->compression) {
    case PLAIN: return self->bits == 24 || (self->bits && 32 % self->bits == 0);
    case RUNS_OF_8: return self->bits == 8;
    case RUNS_OF_4: return self->bits == 4;
    case BIT_FIELDS:
    case ALPHA_BIT_FIELDS: return header != OS2_LONG && (self->bits == 16 || self->bits == 32);
    default: return false;
    }
}

static umbra_status open_bmp(umbra_decoder *file)
{
    bitmap *self = umbra_decoder_state(file, sizeof *self);
    if (!self)
        return UMBRA_NO_MEMORY();
    umbra_cursor *in = &self->in;
    UMBRA_TRY(umbra_decoder_cursor(file, in));
    in->at = FILE_HEADER - 4;
    uint32_t pixels_at = umbra_take_little(in, 4), header = umbra_take_little(in, 4);
    int size_bytes = header == OS2_SHORT ? 2 : 4;
    uint32_t width = umbra_take_little(in, size_bytes), height = umbra_take_little(in, size_bytes);
    self->bits = umbra_take_little(in, 4) >> 16;
    self->compression = header >= 20 ? umbra_take_little(in, 4) : PLAIN;
    if (header >= WINDOWS && umbra_take(in, 4)) {
        double across = umbra_take_little(in, 4), down = umbra_take_little(in, 4);
        umbra_note_dpi(&file->notes, across * 0.0254, down * 0.0254);
    }
    if (!in->ran_out && (header < OS2_SHORT || !is_supported(self, header)))
        return UMBRA_UNSUPPORTED("a BMP of %u bits with compression %u is not supported",
                                 self->bits, self->compression);
    if (self->bits > 8)
        read_masks(self, header);
    else
        read_palette(self, header, pixels_at);
    if (in->ran_out)
        return UMBRA_TRUNCATED("BMP");
    in->at = pixels_at;
    self->is_top_first = height > INT32_MAX;
    file->stored = (umbra_pixels){width, self->is_top_first ? -height : height, UMBRA_RGBA8, NULL};
    return header == VERSION_5 ? read_profile(file, *in) : UMBRA_OK;
}

static uint8_t *row_of(const bitmap *self, const umbra_pixels *rows, uint32_t number)
{
    return umbra_row(rows, self->is_top_first ? number : rows->height - 1 - number);
}

static uint32_t index_at(const uint8_t *bytes, size_t x, uint32_t bits)
{
    return bytes[x * bits / 8] >> (8 - bits - x * bits % 8) & ((1u << bits) - 1);
}

/* Extracts a channel as 8 bits. A narrower channel is widened by bit replication. */
static uint8_t level_of(uint32_t pixel, uint32_t mask)
{
    if (!mask)
        return 0;
    uint32_t lowest = mask & -mask, top = mask / lowest;
    uint64_t value = (pixel & mask) / lowest, levels = (uint64_t)top + 1, filled = value;
    if (top >= 255)
        return (uint8_t)((value * 255 + top / 2) / top);
    uint64_t span = levels;
    for (; span < 256; span *= levels)
        filled = filled * levels + value;
    return (uint8_t)(filled * 256 / span);
}

static void read_pixel(const bitmap *self, const uint8_t *row, size_t x, uint8_t *to)
{
    if (self->bits <= 8) {
        memcpy(to, self->palette[index_at(row, x, self->bits)], 4);
        return;
    }
    const uint8_t *from = row + x * self->bits / 8;
    if (self->compression == PLAIN && self->bits >= 24) {
        memcpy(to, (uint8_t[]){from[2], from[1], from[0], self->bits == 32 ? from[3] : 255}, 4);
        return;
    }
    uint32_t pixel = umbra_little_endian(from, (int)self->bits / 8);
    for (int i = 0; i < 4; i++)
        to[i] = i < 3 || self->masks[3] ? level_of(pixel, self->masks[i]) : 255;
}

/* A count of 0 is an escape. The next byte means the end of a row (0), the end of the picture (1),
 * a jump (2), or that many literal pixels. */
static void read_runs(bitmap *self, const umbra_pixels *rows)
{
    umbra_cursor *in = &self->in;
    for (size_t i = 0; i < (size_t)rows->width * rows->height; i++)
        memcpy((uint8_t *)rows->data + 4 * i, self->palette[0], 4);
    for (uint64_t x = 0, y = 0;
         y < rows->height && !(y + 1 == rows->height && x >= rows->width) && !in->ran_out;) {
        uint32_t count = umbra_take_little(in, 1);
        const uint8_t *data = umbra_take(in, 1);
        bool repeats = count > 0;
        if (!data || (!repeats && *data == 1))
            return;
        if (!repeats && *data <= 2) {
            x = *data ? x + umbra_take_little(in, 1) : 0;
            y += *data ? umbra_take_little(in, 1) : 1;
            continue;
        }
        if (!repeats) {
            count = *data;
            data = umbra_take(in, umbra_divide_up((uint64_t)count * self->bits, 16) * 2);
        }
        for (size_t i = 0; data && i < count && x < rows->width; i++, x++)
            read_pixel(self, data, repeats ? i % (8 / self->bits) : i,
                       row_of(self, rows, (uint32_t)y) + 4 * x);
    }
}

static umbra_status read_bmp(umbra_decoder *file, const umbra_pixels *rows)
{
    bitmap *self = file->state;
    uint64_t row_bytes = umbra_divide_up((uint64_t)rows->width * self->bits, 8);
    bool has_runs = self->compression == RUNS_OF_8 || self->compression == RUNS_OF_4;
    if (has_runs)
        read_runs(self, rows);
    for (uint32_t y = 0; !has_runs && y < rows->height; y++) {
        const uint8_t *from = umbra_take(&self->in, row_bytes);
        uint8_t *to = row_of(self, rows, y);
        for (size_t x = 0; from && x < rows->width; x++)
            read_pixel(self, from, x, to + 4 * x);
        self->in.at += -row_bytes % 4;
    }
    if (self->in.ran_out)
        return UMBRA_TRUNCATED("BMP");
    if (self->bits == 32 && self->compression == PLAIN)
        umbra_fill_unused_alpha(rows);
    return UMBRA_OK;
}

const umbra_codec umbra_bmp = {.name = "BMP",
                               .extensions = UMBRA_LIST("bmp"),
                               .signatures = UMBRA_LIST("424d"),
                               .open = open_bmp,
                               .read = read_bmp,
                               .write = umbra_write_bmp,
                               .depths = {8},
                               .has_alpha = true};
