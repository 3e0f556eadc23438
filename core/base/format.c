#include "base/format.h"

#include "base/names.h"

#include <math.h>
#include <string.h>

#define NAME_OF(format, name, ...) [format] = (name),
#define FACTS_OF(format, name, channels, bytes, is_float, ...) \
    [format] = {channels, bytes, is_float},

const umbra_format_facts umbra_formats[] = {UMBRA_FORMATS(FACTS_OF)};
const char *const umbra_format_names[UMBRA_FORMAT_COUNT + 1] = {UMBRA_FORMATS(NAME_OF)};
const char *const umbra_edge_names[] = {"clamp", "wrap", "mirror", "clear", NULL};
const char *const umbra_filter_names[] = {"linear", "nearest", "mipmap", NULL};

const char *umbra_format_name(umbra_format format)
{
    return (unsigned)format < UMBRA_FORMAT_COUNT ? umbra_format_names[format] : NULL;
}

umbra_status umbra_format_from_name(const char *name, umbra_format *out)
{
    UMBRA_REQUIRE(name);
    UMBRA_REQUIRE(out);
    int found;
    UMBRA_TRY(umbra_names_choose(umbra_format_names, name, "format", &found));
    *out = (umbra_format)found;
    return UMBRA_OK;
}

size_t umbra_format_pixel_bytes(umbra_format format)
{
    if (!umbra_format_name(format))
        return 0;
    return (size_t)umbra_formats[format].channels * umbra_formats[format].sample_bytes;
}

uint32_t umbra_most_mips(umbra_image_shape shape)
{
    uint32_t mips = 0, depth = umbra_count_if(shape.layers, UMBRA_VOLUME);
    for (uint32_t sides = shape.width | shape.height | depth; sides > 1; sides /= 2)
        mips++;
    return mips;
}

umbra_status umbra_shape_from(const umbra_image_options *options, umbra_image_shape *out)
{
    if (!umbra_format_name(options->format))
        return UMBRA_BAD_ARGUMENT("%d is not a format", (int)options->format);
    if (options->width == 0 || options->height == 0)
        return UMBRA_BAD_ARGUMENT("an image's width and height must be at least 1, got %u x %u",
                                  options->width, options->height);
    if (options->is_cube && (options->depth || options->width != options->height))
        return UMBRA_BAD_ARGUMENT("a cube map has square faces and no 'depth', got %u x %u x %u",
                                  options->width, options->height, options->depth);
    if (options->layers && (options->depth || options->is_cube))
        return UMBRA_BAD_ARGUMENT("a stack's layers are flat, so it has no 'depth' and is no cube");
    if ((options->depth | options->layers) >= UMBRA_STACK_BIT)
        return UMBRA_UNSUPPORTED("%u layers are past every device's limit",
                                 options->depth | options->layers);
    *out = (umbra_image_shape){options->width, options->height, options->format,
                               options->levels ? options->levels - 1 : 0,
                               options->is_cube  ? UMBRA_CUBE
                               : options->layers ? umbra_stack_of(options->layers)
                                                 : options->depth};
    return out->mips <= umbra_most_mips(*out)
               ? UMBRA_OK
               : UMBRA_BAD_ARGUMENT("'levels' is %u, but an image of this size has at most %u",
                                    options->levels, 1 + umbra_most_mips(*out));
}

umbra_image_options umbra_options_from(umbra_image_shape shape)
{
    return UMBRA_STRUCT(umbra_image_options, .width = shape.width, .height = shape.height,
                        .depth = umbra_count_if(shape.layers, UMBRA_VOLUME),
                        .levels = 1 + shape.mips, .format = shape.format,
                        .is_cube = shape.layers == UMBRA_CUBE,
                        .layers = umbra_count_if(shape.layers, UMBRA_STACK));
}

static uint32_t halve(uint32_t length, uint32_t times)
{
    return length >> times ? length >> times : 1;
}

umbra_image_shape umbra_level_shape(umbra_image_shape shape, uint32_t level)
{
    bool is_volume = umbra_layout_of(shape.layers) == UMBRA_VOLUME;
    return (umbra_image_shape){halve(shape.width, level), halve(shape.height, level), shape.format,
                               .layers = is_volume ? halve(shape.layers, level) : shape.layers};
}

static float from_half(uint16_t half)
{
    int exponent = half >> 10 & 31, fraction = half & 1023;
    float magnitude = exponent == 0    ? ldexpf((float)fraction, -24)
                      : exponent == 31 ? (fraction ? NAN : INFINITY)
                                       : ldexpf((float)(fraction + 1024), exponent - 25);
    return half >> 15 ? -magnitude : magnitude;
}

void umbra_format_unpack(umbra_format format, const void *pixel, float rgba[4])
{
    union {
        uint8_t bytes[4];
        uint16_t shorts[4];
        float floats[4];
    } stored = {.floats = {0}};
    memcpy(&stored, pixel, umbra_format_pixel_bytes(format));
    umbra_format_facts facts = umbra_formats[format];
    for (int i = 0; i < facts.channels; i++)
        rgba[i] = facts.sample_bytes == 4   ? stored.floats[i]
                  : facts.is_float          ? from_half(stored.shorts[i])
                  : facts.sample_bytes == 2 ? (float)stored.shorts[i] / 65535
                                            : (float)stored.bytes[i] / 255;
    for (int i = facts.channels; i < 4; i++)
        rgba[i] = i == 3 ? 1 : facts.channels == 1 ? rgba[0] : 0;
}
