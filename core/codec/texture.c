#include "codec/texture.h"

#include "base/array.h"

#include <string.h>

const char *const umbra_compressions[] = {"none", "bc1", "bc3", "bc4", "bc5", "bc7", NULL};

/* When writing, the first entry that matches is used. */
static const umbra_texel_format texel_formats[] = {
    {UMBRA_RGBA8, 0, 4, {37, 43}, .dxgi = {28, 29}},
    {UMBRA_RGBA16, 0, 8, {91}, .dxgi = {11}},
    {UMBRA_RGBA16F, 0, 8, {97}, .dxgi = {10}},
    {UMBRA_RGBA32F, 0, 16, {109}, .dxgi = {2}},
    {UMBRA_R8, 0, 1, {9}, .dxgi = {61}},
    {UMBRA_R16, 0, 2, {70}, .dxgi = {56}},
    {UMBRA_R16F, 0, 2, {76}, .dxgi = {54}},
    {UMBRA_R32F, 0, 4, {100}, .dxgi = {41}},
    {UMBRA_RG8, 0, 2, {16}, .dxgi = {49}},
    {UMBRA_RG16F, 0, 4, {83}, .dxgi = {34}},
    {UMBRA_RG32F, 0, 8, {103}, .dxgi = {16}},
    {UMBRA_RGBA8, 1, 8, {133, 134}, .dxgi = {71, 72}},
    {UMBRA_RGBA8, 2, 16, {135, 136}, .dxgi = {74, 75}},
    {UMBRA_RGBA8, 3, 16, {137, 138}, .dxgi = {77, 78}},
    {UMBRA_R8, 4, 8, {139}, .dxgi = {80}},
    {UMBRA_RG8, 5, 16, {141}, .dxgi = {83}},
    {UMBRA_RGBA8, 7, 16, {145, 146}, .dxgi = {98, 99}},
    {UMBRA_RGBA8, 1, 8, {131, 132}, .masks = {1}}, /* the mask marks BC1 without alpha */
    {UMBRA_RGBA8, 0, 3, {23, 29}, .masks = {0xff, 0xff00, 0xff0000}},
    {UMBRA_RGBA8, 0, 4, {44, 50}, {87, 91}, {0xff0000, 0xff00, 0xff, 0xff000000}},
    {UMBRA_RGBA8, 0, 4, {0}, {88, 93}, {0xff0000, 0xff00, 0xff}},
    {UMBRA_RGBA8, 0, 3, {30, 36}, .masks = {0xff0000, 0xff00, 0xff}},
    {UMBRA_RGBA8, 0, 2, {4}, {85}, {0xf800, 0x7e0, 0x1f}},
    {UMBRA_RGBA8, 0, 2, {8}, {86}, {0x7c00, 0x3e0, 0x1f, 0x8000}},
    {UMBRA_RGBA8, 0, 2, {0}, {115}, {0xf00, 0xf0, 0xf, 0xf000}},
    {UMBRA_RGBA8, 0, 1, {0}, {65}, {0, 0, 0, 0xff}},
    {UMBRA_RGBA16, 0, 4, {64}, {24}, {0x3ff, 0xffc00, 0x3ff00000, 0xc0000000}},
    {UMBRA_RGBA16, 0, 4, {77}, {35}, {0xffff, 0xffff0000}},
    {UMBRA_RGBA8, 0, 1, {0, 15}, .masks = {0xff}},
    {UMBRA_RGBA8, 0, 2, {0, 22}, .masks = {0xff, 0xff00}},
};

umbra_status umbra_find_texel_format(bool is_dxgi, uint32_t number, umbra_texture *out)
{
    for (size_t i = 0; number && i < UMBRA_COUNT(texel_formats); i++) {
        const uint8_t *numbers = is_dxgi ? texel_formats[i].dxgi : texel_formats[i].vulkan;
        out->texels = texel_formats[i];
        out->is_srgb = numbers[1] == number;
        if (numbers[0] == number || out->is_srgb)
            return UMBRA_OK;
    }
    return UMBRA_UNSUPPORTED("%s format %u is not supported (umbra reads its own formats, and "
                             "unsigned BC1 to BC5 and BC7)",
                             is_dxgi ? "DXGI" : "Vulkan", number);
}

/* An image of one channel already reads as grey, so it needs no swizzle to say so. */
static bool changes_channels(const umbra_texture *texture)
{
    uint32_t channels = umbra_formats[texture->texels.format].channels;
    const char *swizzle = texture->swizzle;
    return *swizzle && strcmp(swizzle, "rgba") != 0 &&
           !(channels == 1 && (strcmp(swizzle, "rrr1") == 0 || strcmp(swizzle, "r001") == 0)) &&
           !(channels == 2 && strcmp(swizzle, "rg01") == 0);
}

/* A swizzle gives four channels. Premultiplied half floats become 32-bit ones, because dividing by
 * a small alpha could overflow. */
static umbra_format format_of(const umbra_texture *texture)
{
    umbra_format_facts facts = umbra_formats[texture->texels.format];
    if (facts.channels < 4 && !changes_channels(texture))
        return texture->texels.format;
    if (facts.is_float)
        return facts.sample_bytes == 4 || texture->is_premultiplied ? UMBRA_RGBA32F : UMBRA_RGBA16F;
    return facts.sample_bytes == 2 ? UMBRA_RGBA16 : UMBRA_RGBA8;
}

umbra_status umbra_texture_take_size(const umbra_image_options *size, umbra_texture *out)
{
    enum { MOST_SIDE = 1 << 16 };
    umbra_image_options options = *size;
    options.format = format_of(out);
    if (UMBRA_MAX(UMBRA_MAX(size->width, size->height), size->depth) > MOST_SIDE)
        return UMBRA_UNSUPPORTED("a texture's sides are at most %d pixels", MOST_SIDE);
    if (size->layers && (size->is_cube || size->depth))
        return UMBRA_UNSUPPORTED("an array of cube maps or of volumes is not supported");
    if (size->layers > MOST_SIDE)
        return UMBRA_UNSUPPORTED("an array has at most %d layers", MOST_SIDE);
    return umbra_shape_from(&options, &out->shape) == UMBRA_OK
               ? UMBRA_OK
               : UMBRA_BAD_FILE("the texture is damaged (%s)", umbra_last_error());
}

/* Returns the size of one row of pixels or of blocks. */
static uint64_t stored_row_bytes(const umbra_texture *texture, uint32_t width)
{
    uint64_t bytes = umbra_divide_up(width, texture->texels.bc ? 4 : 1) * texture->texels.bytes;
    return texture->pads_rows ? umbra_round_up(bytes, 4) : bytes;
}

uint64_t umbra_surface_bytes(const umbra_texture *texture, uint32_t level)
{
    umbra_image_shape shape = umbra_level_shape(texture->shape, level);
    return stored_row_bytes(texture, shape.width) *
           umbra_divide_up(shape.height, texture->texels.bc ? 4 : 1);
}

/* Returns the bytes from the start of a level's first layer to the end of its last, without
 * supercompression. */
static uint64_t level_span(const umbra_texture *texture, uint32_t level)
{
    return (umbra_layers_at(texture, level) - 1) * texture->strides[level] +
           umbra_surface_bytes(texture, level);
}

uint64_t umbra_texture_end(const umbra_texture *texture)
{
    uint64_t end = 0;
    for (uint32_t level = 0; level <= texture->shape.mips; level++) {
        uint64_t span = texture->scheme ? texture->packed_bytes[level] : level_span(texture, level);
        end = UMBRA_MAX(end, texture->starts[level] + span);
    }
    return end;
}

static void note_texture(const umbra_texture *texture, umbra_metadata *out)
{
    static const char *const names[] = {"none", "bc1", "bc2", "bc3", "bc4", "bc5", "bc6h", "bc7"};
    out->texture.levels = 1 + texture->shape.mips;
    out->texture.compress = names[texture->texels.bc];
    out->texture.is_srgb = texture->is_srgb;
    out->texture.is_supercompressed = texture->scheme != UMBRA_SCHEME_NONE;
}

umbra_status umbra_texture_open(umbra_decoder *file)
{
    const umbra_texture_container *container = file->codec->details;
    umbra_texture *texture = umbra_decoder_state(file, sizeof *texture);
    umbra_cursor in;
    UMBRA_TRY(texture ? umbra_decoder_cursor(file, &in) : UMBRA_NO_MEMORY());
    umbra_status status = container->read_header(&in, texture);
    file->colors.is_data = !texture->is_srgb;
    if (in.ran_out || (status == UMBRA_OK && umbra_texture_end(texture) > in.length))
        return UMBRA_TRUNCATED(file->codec->name);
    file->stored = (umbra_pixels){texture->shape.width, texture->shape.height,
                                  .format = texture->shape.format};
    note_texture(texture, &file->notes.values);
    return status;
}

static void unpack_pixel(const umbra_texel_format *texels, const uint8_t *from, void *to)
{
    uint32_t word = umbra_little_endian(from, texels->bytes);
    uint64_t top = texels->format == UMBRA_RGBA16 ? UINT16_MAX : UINT8_MAX;
    for (int i = 0; i < 4; i++) {
        uint64_t mask = texels->masks[i];
        uint64_t value = mask ? (top * (word & mask) + mask / 2) / mask : i == 3 ? top : 0;
        if (texels->format == UMBRA_RGBA16)
            ((uint16_t *)to)[i] = (uint16_t)value;
        else
            ((uint8_t *)to)[i] = (uint8_t)value;
    }
}

/* Decodes one row of pixels or of blocks. `pitch` is the bytes from one row of `to` to the next,
 * and may be negative. */
static void decode_row(const umbra_texel_format *texels, const uint8_t *from, size_t width,
                       size_t rows, uint8_t *to, ptrdiff_t pitch)
{
    size_t pixel = umbra_format_pixel_bytes(texels->format);
    bool is_packed = texels->masks[0] | texels->masks[1] | texels->masks[2] | texels->masks[3];
    if (!texels->bc && !is_packed)
        memcpy(to, from, width * pixel);
    for (size_t x = 0; !texels->bc && is_packed && x < width; x++)
        unpack_pixel(texels, from + x * texels->bytes, to + pixel * x);
    for (size_t left = 0; texels->bc && left < width; left += 4, from += texels->bytes) {
        uint8_t rgba[16][4];
        umbra_decode_block(texels->bc, from, rgba);
        for (size_t i = 0; i < 4 * rows; i++) {
            rgba[i][3] |= is_packed ? 255 : 0;
            if (left + i % 4 < width)
                memcpy(to + (ptrdiff_t)(i / 4) * pitch + (left + i % 4) * pixel, rgba[i], pixel);
        }
    }
}

static void decode_layers(const umbra_texture *texture, const uint8_t *stored, uint32_t level,
                          uint8_t *out)
{
    umbra_image_shape shape = umbra_level_shape(texture->shape, level);
    size_t side = texture->texels.bc ? 4 : 1,
           pitch = shape.width * umbra_format_pixel_bytes(texture->texels.format);
    for (uint32_t layer = 0; layer < umbra_layer_count(shape.layers);
         layer++, out += pitch * shape.height) {
        const uint8_t *from = stored + layer * texture->strides[level];
        for (size_t y = 0; y < shape.height;
             y += side, from += stored_row_bytes(texture, shape.width))
            decode_row(&texture->texels, from, shape.width, UMBRA_MIN(side, shape.height - y),
                       out + pitch * (texture->is_upside_down ? shape.height - 1 - y : y),
                       texture->is_upside_down ? -(ptrdiff_t)pitch : (ptrdiff_t)pitch);
    }
}

/* Works in place from the last pixel, because the results may be larger than the texels. */
static void apply_swizzle(const umbra_texture *texture, const umbra_pixels *pixels)
{
    static const char sources[] = "rgba01";
    umbra_format own = texture->texels.format;
    size_t from = umbra_format_pixel_bytes(own), to = umbra_format_pixel_bytes(pixels->format);
    uint8_t *data = pixels->data;
    for (size_t i = (size_t)pixels->width * pixels->height; i-- > 0;) {
        float values[] = {0, 0, 0, 0, 0, 1}, rgba[4];
        umbra_format_unpack(own, data + i * from, values);
        if (umbra_format_is_field(own))
            values[1] = values[2] = 0;
        for (int c = 0; c < 4; c++)
            rgba[c] =
                values[*texture->swizzle ? strchr(sources, texture->swizzle[c]) - sources : c];
        umbra_format_pack(pixels->format, rgba, data + i * to);
    }
}

/* A GPU decodes sRGB before it blends, so such a texture was premultiplied in linear light. */
static float divide_in_linear_light(float value, float alpha)
{
    return umbra_linear_to_srgb(umbra_srgb_to_linear(value) / alpha);
}

umbra_status umbra_texture_decode(const umbra_texture *texture, const uint8_t *file, uint32_t level,
                                  uint8_t *out)
{
    const uint8_t *stored = file + texture->starts[level];
    uint8_t *unpacked = NULL;
    umbra_status status = UMBRA_OK;
    if (texture->scheme) {
        size_t length = (size_t)level_span(texture, level);
        unpacked = malloc(length);
        status = unpacked
                     ? umbra_unpack_level(texture->scheme, stored,
                                          (size_t)texture->packed_bytes[level], unpacked, length)
                     : UMBRA_NO_MEMORY();
    }
    if (status == UMBRA_OK)
        decode_layers(texture, unpacked ? unpacked : stored, level, out);
    free(unpacked);
    UMBRA_TRY(status);
    umbra_image_shape shape = umbra_level_shape(texture->shape, level);
    umbra_pixels all = {shape.width, shape.height * umbra_layer_count(shape.layers), shape.format,
                        out};
    if (changes_channels(texture) || shape.format != texture->texels.format)
        apply_swizzle(texture, &all);
    if (texture->is_premultiplied && umbra_formats[shape.format].channels == 4)
        umbra_unpremultiply_with(&all, texture->is_srgb ? divide_in_linear_light : NULL);
    return UMBRA_OK;
}

umbra_status umbra_texture_read(umbra_decoder *file, const umbra_pixels *rows)
{
    const umbra_texture *texture = file->state;
    if (texture->shape.layers && texture->shape.layers != umbra_stack_of(1))
        return UMBRA_UNSUPPORTED(
            "it is a %s, which only `gpu:load` reads, with no 'fit' or 'format'",
            texture->shape.layers == UMBRA_CUBE     ? "cube map"
            : umbra_is_stack(texture->shape.layers) ? "texture array"
                                                    : "volume");
    return umbra_texture_decode(texture, file->stream.bytes, 0, rows->data);
}

umbra_status umbra_write_words(umbra_stream *out, const uint32_t *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        UMBRA_TRY(
            umbra_stream_append(out,
                                (uint8_t[]){(uint8_t)words[i], (uint8_t)(words[i] >> 8),
                                            (uint8_t)(words[i] >> 16), (uint8_t)(words[i] >> 24)},
                                4));
    return UMBRA_OK;
}

umbra_status umbra_texture_begin(const umbra_encoding *how, umbra_image_shape shape,
                                 bool inherits_srgb, umbra_texture *texture, umbra_stream *out)
{
    static const uint8_t zeros[4096];
    const char *compression = umbra_compressions[how->options[UMBRA_TEXTURE_COMPRESS]];
    int bc = how->options[UMBRA_TEXTURE_COMPRESS] ? compression[2] - '0' : 0;
    const umbra_texel_format *texels = texel_formats;
    while (texels->bc != bc || (!bc && texels->format != shape.format))
        texels++;
    int srgb = how->options[UMBRA_TEXTURE_SRGB];
    *texture = (umbra_texture){shape, *texels,
                               .is_srgb = srgb < 0 ? inherits_srgb && texels->vulkan[1] : srgb};
    if (texture->is_srgb && !texels->vulkan[1])
        return UMBRA_BAD_ARGUMENT("%s has no sRGB form: 'srgb' needs rgba8, bc1, bc3 or bc7",
                                  bc ? compression : umbra_format_name(shape.format));
    UMBRA_TRY(((const umbra_texture_container *)how->codec->details)->write_header(texture, out));
    for (uint64_t end = umbra_texture_end(texture); out->length < end;)
        UMBRA_TRY(
            umbra_stream_append(out, zeros, (size_t)UMBRA_MIN(sizeof zeros, end - out->length)));
    return UMBRA_OK;
}

umbra_status umbra_texture_write(umbra_encoder *file)
{
    const umbra_picture *picture = file->picture;
    if (file->how->options[UMBRA_TEXTURE_COMPRESS] || file->how->options[UMBRA_TEXTURE_MIPS] > 0 ||
        file->how->options[UMBRA_TEXTURE_SUPERCOMPRESS])
        return UMBRA_BAD_ARGUMENT(
            "for 'compress', 'mips' and 'supercompress', save an image, not pixels");
    umbra_texture texture;
    UMBRA_TRY(umbra_texture_begin(
        file->how,
        (umbra_image_shape){picture->width, picture->height, .format = file->band.format}, false,
        &texture, file->out));
    while (file->band.height) {
        size_t row = umbra_row_bytes(&file->band);
        UMBRA_TRY(umbra_stream_write(file->out, texture.starts[0] + file->top * row,
                                     file->band.data, file->band.height * row));
        UMBRA_TRY(umbra_encoder_advance(file));
    }
    return UMBRA_OK;
}
