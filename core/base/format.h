/* Pixel formats, and ways of sampling. */
#ifndef UMBRA_BASE_FORMAT_H
#define UMBRA_BASE_FORMAT_H

#include "umbra/resources.h"

/* The table of formats. The columns are the enum, the name, the channels, the bytes per sample,
 * whether samples are floats, and the names in Vulkan and in SPIR-V. Each layer of the library
 * expands the columns that it needs. */
#define UMBRA_FORMATS(ROW)                                                  \
    ROW(UMBRA_RGBA8, "rgba8", 4, 1, false, R8G8B8A8_UNORM, Rgba8)           \
    ROW(UMBRA_RGBA16, "rgba16", 4, 2, false, R16G16B16A16_UNORM, Rgba16)    \
    ROW(UMBRA_RGBA16F, "rgba16f", 4, 2, true, R16G16B16A16_SFLOAT, Rgba16f) \
    ROW(UMBRA_RGBA32F, "rgba32f", 4, 4, true, R32G32B32A32_SFLOAT, Rgba32f) \
    ROW(UMBRA_R8, "r8", 1, 1, false, R8_UNORM, R8)                          \
    ROW(UMBRA_R32F, "r32f", 1, 4, true, R32_SFLOAT, R32f)                   \
    ROW(UMBRA_R16, "r16", 1, 2, false, R16_UNORM, R16)                      \
    ROW(UMBRA_R16F, "r16f", 1, 2, true, R16_SFLOAT, R16f)                   \
    ROW(UMBRA_RG8, "rg8", 2, 1, false, R8G8_UNORM, Rg8)                     \
    ROW(UMBRA_RG16F, "rg16f", 2, 2, true, R16G16_SFLOAT, Rg16f)             \
    ROW(UMBRA_RG32F, "rg32f", 2, 4, true, R32G32_SFLOAT, Rg32f)

#define UMBRA_LIST_FORMAT(format, ...) format##_IS_LISTED,
enum { UMBRA_FORMATS(UMBRA_LIST_FORMAT) UMBRA_FORMAT_COUNT };

typedef struct umbra_format_facts {
    uint8_t channels, sample_bytes;
    bool is_float; /* otherwise it is normalised, with values in 0..1 */
} umbra_format_facts;

extern const umbra_format_facts umbra_formats[UMBRA_FORMAT_COUNT];

/* kernels/lib/sample.glsl numbers these the same way. */
typedef enum umbra_edge {
    UMBRA_EDGE_CLAMP,
    UMBRA_EDGE_WRAP,
    UMBRA_EDGE_MIRROR,
    UMBRA_EDGE_CLEAR,
    UMBRA_EDGE_COUNT,
    /* A kernel that moves a one-channel image turns the clear edge into one of these. */
    UMBRA_EDGE_OUTSIDE = UMBRA_EDGE_COUNT, /* for a distance field: outside the shape */
    /* For an image that is used as a grey colour: transparent. */
    UMBRA_EDGE_TRANSPARENT
} umbra_edge;

typedef enum umbra_alpha {
    UMBRA_ALPHA_OPACITY,
    UMBRA_ALPHA_DATA,
    /* Arithmetic changes alpha too, because a constant has a fourth component. */
    UMBRA_ALPHA_WRITTEN
} umbra_alpha;

typedef enum umbra_filter {
    UMBRA_FILTER_LINEAR,
    UMBRA_FILTER_NEAREST,
    UMBRA_FILTER_MIPMAP,
    UMBRA_FILTER_COUNT,
    /* The shader interpolates linearly itself, over a nearest sampler. */
    UMBRA_FILTER_BY_HAND = UMBRA_FILTER_COUNT
} umbra_filter;

extern const char *const umbra_format_names[], *const umbra_edge_names[],
                                                   *const umbra_filter_names[];

/* An image's `layers` word encodes both its layout and its number of layers. It is 0 for a flat
 * image, the depth for a volume, UMBRA_CUBE, or umbra_stack_of(count). So two images have the same
 * layout and count exactly if their words are equal. */
enum { UMBRA_STACK_BIT = 1 << 29, UMBRA_CUBE = 1 << 30 | 6 };

typedef enum umbra_image_layout {
    UMBRA_FLAT,
    UMBRA_VOLUME,
    UMBRA_CUBE_MAP,
    UMBRA_STACK
} umbra_image_layout;

static inline uint32_t umbra_stack_of(uint32_t count)
{
    return UMBRA_STACK_BIT | count;
}

static inline umbra_image_layout umbra_layout_of(uint32_t layers)
{
    return layers == UMBRA_CUBE       ? UMBRA_CUBE_MAP
           : layers & UMBRA_STACK_BIT ? UMBRA_STACK
           : layers                   ? UMBRA_VOLUME
                                      : UMBRA_FLAT;
}

static inline bool umbra_is_stack(uint32_t layers)
{
    return umbra_layout_of(layers) == UMBRA_STACK;
}

static inline uint32_t umbra_layer_count(uint32_t layers)
{
    return layers ? layers & (UMBRA_STACK_BIT - 1) : 1;
}

/* Returns the number of layers if the image has that layout, and otherwise 0. */
static inline uint32_t umbra_count_if(uint32_t layers, umbra_image_layout layout)
{
    return umbra_layout_of(layers) == layout ? umbra_layer_count(layers) : 0;
}

/* Everything that decides whether one image's memory can be reused for another. It is hashed and
 * compared as bytes. */
typedef struct umbra_image_shape {
    uint32_t width, height;
    uint32_t format; /* umbra_format */
    uint32_t mips;   /* the number of levels after the first */
    uint32_t layers;
} umbra_image_shape;

enum { UMBRA_MOST_LEVELS = 32 };

/* Refuses sizes that no image can have. */
umbra_status umbra_shape_from(const umbra_image_options *options, umbra_image_shape *out);
umbra_image_options umbra_options_from(umbra_image_shape shape);

/* Returns the number of levels after the first in a full mip chain, down to one texel. */
uint32_t umbra_most_mips(umbra_image_shape shape);

/* Returns the shape of one mip level, as if it were an image of its own. */
umbra_image_shape umbra_level_shape(umbra_image_shape shape, uint32_t level);

static inline bool umbra_format_is_field(umbra_format format)
{
    return umbra_formats[format].channels == 1;
}

/* Returns the 32-bit float format with that many channels, or with four for three. */
static inline umbra_format umbra_float_format(uint32_t channels)
{
    return channels == 1 ? UMBRA_R32F : channels == 2 ? UMBRA_RG32F : UMBRA_RGBA32F;
}

/* Counts only the first mip level. */
static inline uint64_t umbra_shape_bytes(umbra_image_shape shape)
{
    return (uint64_t)shape.width * shape.height * umbra_layer_count(shape.layers) *
           umbra_format_pixel_bytes(shape.format);
}

/* Converts one stored pixel to floats. One channel becomes (v, v, v, 1), and two become (r, g, 0,
 * 1). */
void umbra_format_unpack(umbra_format format, const void *pixel, float rgba[4]);

/* Premultiplied colour may have light where alpha is 0, as fire does. Straight alpha cannot hold
 * that, so 32-bit floats get UMBRA_TINY_ALPHA in place of 0. That is still above the smallest alpha
 * that filters divide by. When such a picture is saved, an alpha below UMBRA_LEAST_WRITTEN_ALPHA,
 * which is half a 16-bit step, is written as 0 again. The kernels `unpremultiply` and `premultiply`
 * use the same two values. */
#define UMBRA_TINY_ALPHA 0x1p-19f
#define UMBRA_LEAST_WRITTEN_ALPHA 0x1p-17f

#endif
