/* Reading the merged picture of a Photoshop file. After the header come three sections, each
 * preceded by its length: the palette, the resources and the layers. The merged picture follows,
 * one channel after another. */
#include "codec/decode.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { GREY = 1, INDEXED, RGB, CMYK, DUOTONE = 8 };
enum { RESOLUTION = 1005, ICC = 1039, VERSION_INFO = 1057 };

typedef struct document {
    umbra_cursor in, palette;
    uint32_t channels, colors, depth, mode;
    bool is_large; /* a PSB, in which some lengths are twice as long */
    bool has_alpha;
} document;

static umbra_cursor take_section(umbra_cursor *in, bool is_long)
{
    uint64_t length = (uint64_t)(is_long ? umbra_take_big(in, 4) : 0) << 32;
    length |= umbra_take_big(in, 4);
    const uint8_t *bytes = umbra_take(in, length);
    return (umbra_cursor){.bytes = bytes, .length = bytes ? length : 0, .ran_out = !bytes};
}

static umbra_status read_resources(umbra_decoder *file, umbra_cursor resources)
{
    umbra_cursor in = resources, data;
    for (uint32_t number; umbra_photoshop_next(&in, &number, &data);) {
        if (data.length < 12)
            continue;
        if (number == VERSION_INFO && !data.bytes[4])
            return UMBRA_UNSUPPORTED("the PSD has layers but no merged picture: save it with "
                                     "\"Maximize Compatibility\"");
        if (number == ICC)
            umbra_text_add(&file->colors.profile, data.bytes, data.length);
        else if (number == RESOLUTION)
            umbra_note_dpi(&file->notes, umbra_big_endian(data.bytes, 4) / 65536.0,
                           umbra_big_endian(data.bytes + 8, 4) / 65536.0);
    }
    umbra_note_photoshop(&file->notes, resources.bytes, resources.length);
    file->notes.orientation = 0;
    return UMBRA_OK;
}

/* An extra channel is a saved selection, and not alpha, unless the layer count is negative or a
 * block marks it as alpha. A file of more than 8 bits keeps its layers in such a block. */
static bool has_merged_alpha(umbra_cursor in, bool is_large)
{
    umbra_cursor layers = take_section(&in, is_large);
    bool has_alpha = umbra_take_big(&layers, 2) > INT16_MAX;
    take_section(&in, false);
    for (const uint8_t *head; (head = umbra_take(&in, 8)) && *head == '8';) {
        char key[5] = {0};
        memcpy(key, head + 4, 4);
        bool is_layers = *key && strstr("Lr16 Lr32 Layr", key);
        bool is_alpha = *key && strstr("Mtrn Mt16 Mt32", key);
        umbra_cursor block = take_section(&in, is_large && (is_layers || is_alpha));
        has_alpha |= is_alpha || (is_layers && umbra_take_big(&block, 2) > INT16_MAX);
        in.at += -block.length % 4;
    }
    return has_alpha;
}

static umbra_status open_psd(umbra_decoder *file)
{
    document *self = umbra_decoder_state(file, sizeof *self);
    if (!self)
        return UMBRA_NO_MEMORY();
    umbra_cursor *in = &self->in;
    UMBRA_TRY(umbra_decoder_cursor(file, in));
    in->at = 4;
    self->is_large = umbra_take_big(in, 2) == 2;
    umbra_take(in, 6);
    self->channels = umbra_take_big(in, 2);
    file->stored.height = umbra_take_big(in, 4);
    file->stored.width = umbra_take_big(in, 4);
    self->depth = umbra_take_big(in, 2);
    uint32_t mode = self->mode = umbra_take_big(in, 2);
    self->palette = take_section(in, false);
    umbra_cursor resources = take_section(in, false), layers = take_section(in, self->is_large);
    if (in->ran_out)
        return UMBRA_TRUNCATED("PSD");
    self->colors = mode == CMYK ? 4 : mode == RGB ? 3 : 1;
    self->has_alpha = self->channels > self->colors && has_merged_alpha(layers, self->is_large);
    bool is_indexed = mode == INDEXED && self->depth == 8 && self->palette.length >= 768;
    if ((mode != GREY && mode != RGB && mode != CMYK && mode != DUOTONE && !is_indexed) ||
        (self->depth != 8 && self->depth != 16) || self->channels < self->colors ||
        (mode == CMYK && self->has_alpha))
        return UMBRA_UNSUPPORTED("a PSD of %u bits in colour mode %u%s is not supported",
                                 self->depth, mode, self->has_alpha ? " with alpha" : "");
    file->stored.format = self->depth == 16 ? UMBRA_RGBA16 : UMBRA_RGBA8;
    file->colors.model = mode == CMYK                ? UMBRA_MODEL_INVERTED_CMYK
                         : mode == RGB || is_indexed ? UMBRA_MODEL_RGBA
                                                     : UMBRA_MODEL_GREY;
    return read_resources(file, resources);
}

/* Decodes PackBits. Returns false unless the data fills the row exactly. */
static bool unpack_row(umbra_cursor in, uint8_t *row, size_t length)
{
    for (size_t at = 0; at < length;) {
        uint32_t code = umbra_take_big(&in, 1);
        size_t count = code < 128 ? code + 1 : code > 128 ? 257 - code : 0;
        const uint8_t *from = umbra_take(&in, code < 128 ? count : code > 128);
        if (!from || count > length - at)
            return false;
        for (size_t i = 0; i < count; i++)
            row[at++] = from[code < 128 ? i : 0];
    }
    return true;
}

static uint32_t get(const umbra_pixels *rows, size_t at)
{
    return rows->format == UMBRA_RGBA8 ? ((uint8_t *)rows->data)[at] : ((uint16_t *)rows->data)[at];
}

static void set(const umbra_pixels *rows, size_t at, uint32_t value)
{
    if (rows->format == UMBRA_RGBA8)
        ((uint8_t *)rows->data)[at] = (uint8_t)value;
    else
        ((uint16_t *)rows->data)[at] = (uint16_t)value;
}

static umbra_status read_channels(document *self, const umbra_pixels *rows, uint8_t *unpacked)
{
    umbra_cursor *in = &self->in;
    int size = (int)self->depth / 8, count_size = self->is_large ? 4 : 2;
    size_t row_bytes = (size_t)rows->width * size;
    uint32_t compression = umbra_take_big(in, 2);
    if (compression > 1)
        return UMBRA_UNSUPPORTED("a PSD whose merged picture is zipped is not supported");
    umbra_cursor counts = *in;
    umbra_take(in, (uint64_t)compression * self->channels * rows->height * count_size);
    for (uint32_t channel = 0; channel < self->colors + self->has_alpha; channel++) {
        for (size_t y = 0; y < rows->height; y++) {
            size_t length = compression ? umbra_take_big(&counts, count_size) : row_bytes;
            const uint8_t *from = umbra_take(in, length);
            if (!from)
                return UMBRA_TRUNCATED("PSD");
            if (compression &&
                !unpack_row((umbra_cursor){.bytes = from, .length = length}, unpacked, row_bytes))
                return UMBRA_BAD_FILE("the PSD is damaged (a row has the wrong length)");
            for (size_t x = 0; x < rows->width; x++)
                set(rows, 4 * (y * rows->width + x) + (channel < self->colors ? channel : 3),
                    umbra_big_endian((compression ? unpacked : from) + x * size, size));
        }
    }
    return UMBRA_OK;
}

/* Photoshop blends the merged picture over white where it is transparent, and this undoes that. */
static void finish_pixel(const document *self, const umbra_pixels *rows, size_t at)
{
    uint32_t top = (1u << self->depth) - 1, first = get(rows, at);
    double alpha = self->has_alpha ? get(rows, at + 3) : top;
    for (size_t i = 0; i < 3; i++) {
        double value = self->mode == INDEXED ? self->palette.bytes[256 * i + first]
                       : self->colors == 1   ? first
                                             : get(rows, at + i);
        set(rows, at + i,
            (uint32_t)(alpha > 0 ? fmax(top - (top - value) * top / alpha, 0) + 0.5 : value));
    }
    set(rows, at + 3, (uint32_t)alpha);
}

static umbra_status read_psd(umbra_decoder *file, const umbra_pixels *rows)
{
    document *self = file->state;
    uint8_t *unpacked = calloc(rows->width, 2);
    umbra_status status = unpacked ? read_channels(self, rows, unpacked) : UMBRA_NO_MEMORY();
    free(unpacked);
    for (size_t i = 0;
         status == UMBRA_OK && self->mode != CMYK && i < (size_t)rows->width * rows->height; i++)
        finish_pixel(self, rows, 4 * i);
    return status;
}

const umbra_codec umbra_psd = {.name = "PSD",
                               .extensions = UMBRA_LIST("psd", "psb"),
                               .signatures = UMBRA_LIST("38425053"),
                               .open = open_psd,
                               .read = read_psd};
