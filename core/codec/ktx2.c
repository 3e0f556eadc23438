/* Khronos's KTX 2.0. The file stores the smallest mip level first. */
#include "base/array.h"
#include "codec/texture.h"

#include <string.h>

/* The header's 32-bit words, after the magic number. Six more for each level follow them. */
enum {
    FORMAT,
    TYPE_SIZE,
    WIDTH,
    HEIGHT,
    DEPTH,
    ELEMENTS,
    FACES,
    LEVELS,
    SCHEME,
    DESCRIPTOR_AT,
    DESCRIPTOR_BYTES,
    KEY_VALUES_AT,
    KEY_VALUES_BYTES,
    WORDS = 17
};
enum { MARK_BYTES = 12, LEVEL_WORDS = 6, DESCRIPTOR_WORDS = 7, SAMPLE_WORDS = 4 };

static bool has_key(const char *entry, size_t length, const char *key, size_t least_value_bytes)
{
    return length > strlen(key) + least_value_bytes && memcmp(entry, key, strlen(key) + 1) == 0;
}

/* Each entry is a length, a key that ends in NUL, and a value. */
static umbra_status read_key_values(umbra_cursor key_values, umbra_texture *out)
{
    while (key_values.at < key_values.length) {
        uint32_t length = umbra_take_little(&key_values, 4);
        const char *entry = (const char *)umbra_take(&key_values, length);
        if (!entry)
            break;
        key_values.at = umbra_round_up(key_values.at, 4);
        if (has_key(entry, length, "KTXorientation", 2)) {
            const char *axes = entry + sizeof "KTXorientation";
            if (axes[0] == 'l')
                return UMBRA_UNSUPPORTED(
                    "a KTX2 whose rows run from right to left is not supported");
            out->is_upside_down = axes[1] == 'u';
        } else if (has_key(entry, length, "KTXswizzle", 4)) {
            memcpy(out->swizzle, entry + sizeof "KTXswizzle", 4);
            if (strspn(out->swizzle, "rgba01") != 4)
                return UMBRA_BAD_FILE("the KTX2 is damaged (its swizzle is not four of rgba01)");
        }
    }
    return UMBRA_OK;
}

/* The data format descriptor has the flags, and the key/value data has the rest. */
static umbra_status read_descriptions(umbra_cursor *in, const uint32_t *words, umbra_texture *out)
{
    enum { FLAGS_BYTE = 15, IS_PREMULTIPLIED = 1 };
    in->at = words[DESCRIPTOR_AT];
    const uint8_t *descriptor = umbra_take(in, words[DESCRIPTOR_BYTES]);
    out->is_premultiplied = descriptor && words[DESCRIPTOR_BYTES] > FLAGS_BYTE &&
                            descriptor[FLAGS_BYTE] & IS_PREMULTIPLIED;
    in->at = words[KEY_VALUES_AT];
    const uint8_t *key_values = umbra_take(in, words[KEY_VALUES_BYTES]);
    return read_key_values(
        (umbra_cursor){.bytes = key_values, .length = key_values ? words[KEY_VALUES_BYTES] : 0},
        out);
}

/* Each level has three 64-bit numbers: its offset, its length, and its uncompressed length. */
static umbra_status read_levels(umbra_cursor *in, umbra_texture *out)
{
    in->at = MARK_BYTES + 4 * WORDS;
    for (uint32_t level = 0; level <= out->shape.mips; level++) {
        uint32_t place[LEVEL_WORDS];
        for (int i = 0; i < LEVEL_WORDS; i++)
            place[i] = umbra_take_little(in, 4);
        out->starts[level] = place[0];
        out->packed_bytes[level] = place[2];
        out->strides[level] = umbra_surface_bytes(out, level);
        if (place[1] || place[3] ||
            place[out->scheme ? 4 : 2] != out->strides[level] * umbra_layers_at(out, level))
            return UMBRA_BAD_FILE("the KTX2 is damaged (level %u has the wrong length)", level);
    }
    return UMBRA_OK;
}

static umbra_status read_header(umbra_cursor *in, umbra_texture *out)
{
    uint32_t words[WORDS];
    umbra_take(in, MARK_BYTES);
    for (int i = 0; i < WORDS; i++)
        words[i] = umbra_take_little(in, 4);
    if (words[SCHEME] == UMBRA_SCHEME_BASIS || !words[FORMAT])
        return UMBRA_UNSUPPORTED("a KTX2 of Basis Universal (ETC1S or UASTC) is not supported");
    if (words[SCHEME] > UMBRA_SCHEME_ZLIB)
        return UMBRA_UNSUPPORTED("KTX2's supercompression scheme %u is not supported",
                                 words[SCHEME]);
    if (words[FACES] != 1 && words[FACES] != 6)
        return UMBRA_UNSUPPORTED("a part of a cube map is not supported");
    out->scheme = (umbra_supercompression)words[SCHEME];
    UMBRA_TRY(umbra_find_texel_format(false, words[FORMAT], out));
    UMBRA_TRY(read_descriptions(in, words, out));
    UMBRA_TRY(umbra_texture_take_size(
        &(umbra_image_options){.width = words[WIDTH],
                               .height = UMBRA_MAX(words[HEIGHT], 1),
                               .depth = words[DEPTH],
                               .levels = words[LEVELS],
                               .layers = words[ELEMENTS] > 1 || (words[FACES] == 1 && !words[DEPTH])
                                             ? words[ELEMENTS]
                                             : 0,
                               .is_cube = words[FACES] == 6},
        out));
    return read_levels(in, out);
}

/* Writes the texture's basic data format descriptor, and returns its number of words. */
static uint32_t describe(const umbra_texture *texture, uint32_t *words)
{
    enum { RGBA_MODEL = 1, BEFORE_BC1_MODEL = 127, BT709 = 1, VERSION = 2 };
    enum { HAS_ONE_BIT_ALPHA = 1, ALPHA = 15, IS_LINEAR = 0x10, IS_FLOAT = 0xc0 };
    umbra_format_facts facts = umbra_formats[texture->texels.format];
    uint32_t bc = texture->texels.bc, samples = !bc ? facts.channels : bc == 3 || bc == 5 ? 2 : 1;
    uint32_t bits = 8 * texture->texels.bytes / samples,
             count = DESCRIPTOR_WORDS + SAMPLE_WORDS * samples;
    words[0] = 4 * count;
    words[2] = VERSION | (4 * count - 4) << 16;
    words[3] =
        (bc ? BEFORE_BC1_MODEL + bc : RGBA_MODEL) | BT709 << 8 | (1U + texture->is_srgb) << 16;
    words[4] = bc ? 3 | 3 << 8 : 0;
    words[5] = texture->texels.bytes;
    for (uint32_t i = 0; i < samples; i++) {
        uint32_t *sample = words + DESCRIPTOR_WORDS + (size_t)SAMPLE_WORDS * i;
        uint32_t channel = bc == 1   ? HAS_ONE_BIT_ALPHA
                           : bc == 3 ? (i ? 0 : ALPHA)
                           : i == 3  ? ALPHA
                                     : i;
        channel |= facts.is_float ? IS_FLOAT : channel == ALPHA && texture->is_srgb ? IS_LINEAR : 0;
        sample[0] = i * bits | (bits - 1) << 16 | channel << 24;
        sample[2] = facts.is_float ? 0xbf800000 : 0;
        sample[3] = facts.is_float ? 0x3f800000 : bc ? UINT32_MAX : (1U << bits) - 1;
    }
    return count;
}

static umbra_status write_header(umbra_texture *texture, umbra_stream *out)
{
    static const char key_values[] = "\20\0\0\0KTXwriter\0umbra";
    umbra_image_shape shape = texture->shape;
    uint32_t descriptor[DESCRIPTOR_WORDS + 4 * SAMPLE_WORDS] = {0},
                                               described = describe(texture, descriptor);
    uint32_t count = WORDS + LEVEL_WORDS * (1 + shape.mips);
    uint32_t words[WORDS + LEVEL_WORDS * UMBRA_MOST_LEVELS] = {
        [FORMAT] = texture->texels.vulkan[texture->is_srgb],
        [TYPE_SIZE] = umbra_formats[texture->texels.format].sample_bytes,
        [WIDTH] = shape.width,
        [HEIGHT] = shape.height,
        [DEPTH] = umbra_count_if(shape.layers, UMBRA_VOLUME),
        [ELEMENTS] = umbra_count_if(shape.layers, UMBRA_STACK),
        [FACES] = shape.layers == UMBRA_CUBE ? 6 : 1,
        [LEVELS] = 1 + shape.mips,
        [DESCRIPTOR_AT] = MARK_BYTES + 4 * count,
        [DESCRIPTOR_BYTES] = 4 * described,
        [KEY_VALUES_AT] = MARK_BYTES + 4 * (count + described),
        [KEY_VALUES_BYTES] = sizeof key_values};
    uint64_t at = words[KEY_VALUES_AT] + sizeof key_values;
    for (uint32_t level = 1 + shape.mips; level-- > 0;) {
        uint32_t *place = words + WORDS + (size_t)LEVEL_WORDS * level;
        texture->starts[level] = umbra_round_up(at, UMBRA_MAX(texture->texels.bytes, 4));
        texture->strides[level] = umbra_surface_bytes(texture, level);
        at = texture->starts[level] + texture->strides[level] * umbra_layers_at(texture, level);
        place[0] = (uint32_t)texture->starts[level];
        place[2] = place[4] = (uint32_t)(at - texture->starts[level]);
    }
    UMBRA_TRY(umbra_stream_append(out, "\253KTX 20\273\r\n\32\n", MARK_BYTES));
    UMBRA_TRY(umbra_write_words(out, words, count));
    UMBRA_TRY(umbra_write_words(out, descriptor, described));
    return umbra_stream_append(out, key_values, sizeof key_values);
}

static void set_word(umbra_stream *file, size_t index, uint64_t value)
{
    for (size_t i = 0; i < 4; i++)
        file->memory.bytes[MARK_BYTES + 4 * index + i] = (char)(value >> 8 * i);
}

/* Supercompressed levels have no padding between them, or before the first. */
static umbra_status pack_levels(const umbra_texture *texture, const uint8_t *plain,
                                umbra_stream *out)
{
    size_t header_bytes =
        (size_t)umbra_little_endian(plain + MARK_BYTES + 4 * (size_t)KEY_VALUES_AT, 4) +
        umbra_little_endian(plain + MARK_BYTES + 4 * (size_t)KEY_VALUES_BYTES, 4);
    UMBRA_TRY(umbra_stream_append(out, plain, header_bytes));
    set_word(out, SCHEME, UMBRA_SCHEME_ZSTD);
    for (uint32_t level = 1 + texture->shape.mips; level-- > 0;) {
        uint64_t start = out->length;
        UMBRA_TRY(umbra_pack_level(
            plain + texture->starts[level],
            (size_t)texture->strides[level] * umbra_layers_at(texture, level), out));
        set_word(out, WORDS + LEVEL_WORDS * level, start);
        set_word(out, WORDS + LEVEL_WORDS * level + 2, out->length - start);
    }
    return UMBRA_OK;
}

umbra_status umbra_ktx2_supercompress(const umbra_texture *texture, umbra_stream *file)
{
    umbra_stream plain = *file;
    *file = (umbra_stream){0};
    umbra_status status = pack_levels(texture, plain.bytes, file);
    umbra_stream_close(&plain);
    return status;
}

static const umbra_texture_container container = {read_header, write_header};

const umbra_codec umbra_ktx2 = {.name = "KTX2",
                                .extensions = UMBRA_LIST("ktx2"),
                                .signatures = UMBRA_LIST("ab4b5458203230bb"),
                                UMBRA_TEXTURE_CODEC(container),
                                .options = {UMBRA_TEXTURE_OPTIONS, {.name = "supercompress"}}};
