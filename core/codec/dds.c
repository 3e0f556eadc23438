/* DDS files. A cube map or an array stores all the levels of one layer before the next layer. A
 * volume stores all the slices of one level before the next level. */
#include "base/array.h"
#include "codec/texture.h"

#include <string.h>

/* The header's 32-bit words, after the magic number. */
enum {
    SIZE,
    FLAGS,
    HEIGHT,
    WIDTH,
    PITCH,
    DEPTH,
    LEVELS,
    PIXEL_SIZE = 18,
    PIXEL_FLAGS,
    CODE,
    BITS,
    MASKS,
    CAPS = 26,
    LAYOUT,
    OLD_WORDS = 31
};
enum { DXGI = OLD_WORDS, DIMENSIONS, MISC, ELEMENTS, ALPHA_MODE, NEW_WORDS };

enum {
    REQUIRED = 0x1007,
    HAS_PITCH = 8,
    HAS_LEVELS = 0x20000,
    HAS_LINEAR_SIZE = 0x80000,
    HAS_DEPTH = 0x800000
};
enum { HAS_ALPHA = 1, ONLY_ALPHA = 2, HAS_CODE = 4, IS_RGB = 0x40, IS_LUMINANCE = 0x20000 };
enum { HAS_PALETTE = 0x1828, IS_YUV = 0x200, IS_PREMULTIPLIED = 0x8000, IS_SIGNED = 0xc0000 };
enum {
    IS_COMPLEX = 8,
    IS_TEXTURE = 0x1000,
    IS_MIPMAP = 0x400000,
    IS_CUBE = 0x200,
    ALL_FACES = 0xfe00,
    IS_VOLUME = 0x200000
};
enum { TWO_DIMENSIONS = 3, THREE_DIMENSIONS, MISC_CUBE = 4, PREMULTIPLIED = 2, OPAQUE = 3 };

/* The FourCC codes that older files use in place of a DXGI format. umbra also writes the first
 * five. */
static const struct {
    char code[5];
    uint8_t dxgi;
} codes[] = {{"DXT1", 71}, {"DXT3", 74}, {"DXT5", 77}, {"ATI1", 80}, {"ATI2", 83}, {"DXT2", 74},
             {"DXT4", 77}, {"BC4U", 80}, {"BC5U", 83}, {{36}, 11},   {{111}, 54},  {{112}, 34},
             {{113}, 10},  {{114}, 41},  {{115}, 16},  {{116}, 2}};

static uint32_t word_of(const char *code)
{
    return umbra_little_endian((const uint8_t *)code, 4);
}

static void lay_out(umbra_texture *texture, uint64_t start)
{
    bool is_by_layer = texture->shape.layers == UMBRA_CUBE || umbra_is_stack(texture->shape.layers);
    uint64_t at = start;
    for (uint32_t level = 0; level <= texture->shape.mips; level++) {
        texture->starts[level] = at;
        texture->strides[level] = umbra_surface_bytes(texture, level);
        at += texture->strides[level] * (is_by_layer ? 1 : umbra_layers_at(texture, level));
    }
    for (uint32_t level = 0; is_by_layer && level <= texture->shape.mips; level++)
        texture->strides[level] = at - start;
}

static void mend_grey_masks(uint32_t flags, uint32_t *bits, uint32_t masks[4])
{
    if (*bits == 8 && masks[0] == 0xff && masks[3] == 0xff00)
        *bits = 16;
    uint32_t all = UINT32_MAX >> (32 - *bits);
    if (!(flags & IS_LUMINANCE) && flags & ONLY_ALPHA) {
        masks[0] = 0;
        masks[3] = masks[3] & all ? masks[3] & all : all;
    } else {
        if (!(masks[0] & all))
            masks[0] = flags & HAS_ALPHA && *bits > 8 ? all >> *bits / 2 : all;
        masks[0] &= all;
        masks[3] = flags & HAS_ALPHA ? all & ~masks[0] : 0;
    }
    masks[1] = masks[2] = masks[0];
}

static umbra_status read_masks(const uint32_t *words, umbra_texel_format *out)
{
    uint32_t flags = words[PIXEL_FLAGS], bits = words[BITS], *masks = out->masks;
    memcpy(masks, words + MASKS, sizeof out->masks);
    masks[3] = flags & (HAS_ALPHA | ONLY_ALPHA) ? masks[3] : 0;
    if (flags & IS_LUMINANCE || !(flags & IS_RGB) ||
        (masks[0] && !masks[1] && !masks[2] && bits <= 16))
        mend_grey_masks(flags, &bits, masks);
    out->format = UMBRA_RGBA8;
    out->bytes = (uint8_t)(bits / 8);
    for (int i = 0; i < 4; i++) {
        if (masks[i] > UINT32_MAX >> (32 - bits))
            return UMBRA_BAD_FILE("the DDS is damaged (a channel lies outside its pixels)");
        uint32_t lowest_bit = masks[i] & (~masks[i] + 1);
        if (masks[i] && masks[i] / lowest_bit > UINT8_MAX)
            out->format = UMBRA_RGBA16;
    }
    if (!(masks[0] | masks[1] | masks[2] | masks[3]))
        return UMBRA_BAD_FILE("the DDS is damaged (its pixels have no channels)");
    if (bits == 16 && masks[0] == UINT16_MAX && !masks[3])
        *out = (umbra_texel_format){UMBRA_R16, .bytes = 2};
    return UMBRA_OK;
}

static umbra_status read_old_format(const uint32_t *words, umbra_texture *out)
{
    uint32_t flags = words[PIXEL_FLAGS], bits = words[BITS];
    for (size_t i = 0; flags & HAS_CODE && i < UMBRA_COUNT(codes); i++) {
        if (words[CODE] == word_of(codes[i].code)) {
            out->is_premultiplied =
                words[CODE] == word_of("DXT2") || words[CODE] == word_of("DXT4");
            return umbra_find_texel_format(true, codes[i].dxgi, out);
        }
    }
    if (flags & (HAS_CODE | HAS_PALETTE | IS_YUV | IS_SIGNED) ||
        !(flags & (IS_RGB | IS_LUMINANCE | ONLY_ALPHA)) || bits % 8 || bits - 8 > 24)
        return UMBRA_UNSUPPORTED(
            "the DDS has a pixel format that is not supported (%scode %#x, flags %#x, %u bits)",
            flags & HAS_PALETTE ? "a palette: "
            : flags & IS_YUV    ? "YUV: "
            : flags & IS_SIGNED ? "signed: "
                                : "",
            words[CODE], flags, bits);
    out->is_premultiplied = flags & IS_PREMULTIPLIED;
    return read_masks(words, &out->texels);
}

/* Rows should have no padding, but old writers round them up to four bytes. The header's pitch is
 * too often wrong to trust alone, so a file whose length exactly fits unpadded rows is read as
 * unpadded. */
static void lay_out_rows(const uint32_t *words, const umbra_cursor *in, umbra_texture *out)
{
    uint64_t row = (uint64_t)out->shape.width * out->texels.bytes;
    lay_out(out, in->at);
    out->pads_rows = !out->texels.bc && words[FLAGS] & HAS_PITCH && row % 4 &&
                     words[PITCH] == umbra_round_up(row, 4) && umbra_texture_end(out) != in->length;
    lay_out(out, in->at);
}

static umbra_status read_header(umbra_cursor *in, umbra_texture *out)
{
    uint32_t words[NEW_WORDS] = {0};
    umbra_take(in, 4);
    for (int i = 0; i < OLD_WORDS; i++)
        words[i] = umbra_take_little(in, 4);
    bool is_new = words[PIXEL_FLAGS] & HAS_CODE && words[CODE] == word_of("DX10");
    for (int i = OLD_WORDS; is_new && i < NEW_WORDS; i++)
        words[i] = umbra_take_little(in, 4);
    if (words[LAYOUT] & IS_CUBE && (words[LAYOUT] & ALL_FACES) != ALL_FACES)
        return UMBRA_UNSUPPORTED("a part of a cube map is not supported");
    out->is_premultiplied = words[ALPHA_MODE] % 8 == PREMULTIPLIED;
    UMBRA_TRY(is_new ? umbra_find_texel_format(true, words[DXGI], out)
                     : read_old_format(words, out));
    if (words[ALPHA_MODE] % 8 == OPAQUE && umbra_formats[out->texels.format].channels == 4)
        memcpy(out->swizzle, "rgb1", sizeof out->swizzle);
    bool is_volume = words[LAYOUT] & IS_VOLUME || words[DIMENSIONS] == THREE_DIMENSIONS;
    UMBRA_TRY(umbra_texture_take_size(
        &(umbra_image_options){.width = words[WIDTH],
                               .height = words[HEIGHT],
                               .depth = is_volume ? words[DEPTH] : 0,
                               .levels = words[LEVELS],
                               .layers = words[ELEMENTS] > 1 ? words[ELEMENTS] : 0,
                               .is_cube = words[LAYOUT] & IS_CUBE || words[MISC] & MISC_CUBE},
        out));
    lay_out_rows(words, in, out);
    return UMBRA_OK;
}

static umbra_status write_header(umbra_texture *texture, umbra_stream *out)
{
    umbra_image_shape shape = texture->shape;
    bool is_cube = shape.layers == UMBRA_CUBE,
         is_volume = umbra_layout_of(shape.layers) == UMBRA_VOLUME;
    if (texture->texels.bc && (shape.width % 4 || shape.height % 4))
        return UMBRA_BAD_ARGUMENT(
            "Direct3D needs a block-compressed DDS's sides to be multiples of 4, and this is %u x "
            "%u: "
            "pad or resize it to %u x %u, or save it as KTX2 or with compress = \"none\"",
            shape.width, shape.height, (shape.width + 3) & ~3u, (shape.height + 3) & ~3u);
    uint32_t words[NEW_WORDS] = {
        [SIZE] = 4 * OLD_WORDS,
        [FLAGS] = REQUIRED | HAS_LEVELS | (texture->texels.bc ? HAS_LINEAR_SIZE : HAS_PITCH) |
                  (is_volume ? HAS_DEPTH : 0),
        [HEIGHT] = shape.height,
        [WIDTH] = shape.width,
        [PITCH] =
            (uint32_t)(umbra_surface_bytes(texture, 0) / (texture->texels.bc ? 1 : shape.height)),
        [DEPTH] = is_volume ? shape.layers : 0,
        [LEVELS] = 1 + shape.mips,
        [PIXEL_SIZE] = 32,
        [PIXEL_FLAGS] = HAS_CODE,
        [CODE] = word_of("DX10"),
        [CAPS] = IS_TEXTURE | (shape.mips ? IS_MIPMAP | IS_COMPLEX : 0) |
                 (shape.layers ? IS_COMPLEX : 0),
        [LAYOUT] = is_cube     ? ALL_FACES
                   : is_volume ? IS_VOLUME
                               : 0,
        [DXGI] = texture->texels.dxgi[texture->is_srgb],
        [DIMENSIONS] = is_volume ? THREE_DIMENSIONS : TWO_DIMENSIONS,
        [MISC] = is_cube ? MISC_CUBE : 0,
        [ELEMENTS] = UMBRA_MAX(umbra_count_if(shape.layers, UMBRA_STACK), 1)};
    /* Use a legacy FourCC if there is one, except for an array, which needs the DX10 header. */
    for (size_t i = 0; i < 5 && words[ELEMENTS] == 1; i++)
        words[CODE] = codes[i].dxgi == words[DXGI] ? word_of(codes[i].code) : words[CODE];
    UMBRA_TRY(umbra_stream_append(out, "DDS ", 4));
    UMBRA_TRY(
        umbra_write_words(out, words, words[CODE] == word_of("DX10") ? NEW_WORDS : OLD_WORDS));
    lay_out(texture, out->length);
    return UMBRA_OK;
}

static const umbra_texture_container container = {read_header, write_header};

const umbra_codec umbra_dds = {.name = "DDS",
                               .extensions = UMBRA_LIST("dds"),
                               .signatures = UMBRA_LIST("44445320"),
                               UMBRA_TEXTURE_CODEC(container),
                               .options = {UMBRA_TEXTURE_OPTIONS}};
