/* Pixel formats, and ways of sampling. */
#ifndef UMBRA_BASE_FORMAT_H
#define UMBRA_BASE_FORMAT_H

#include "umbra/resources.h"

/* All that is known of each format: its name, channels, bytes a sample, whether that is a float,
 * and its names in Vulkan and in SPIR-V. Each layer expands the columns that it knows. */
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
    bool is_float; /* else its values lie in 0..1 */
} umbra_format_facts;

extern const umbra_format_facts umbra_formats[UMBRA_FORMAT_COUNT];

/* kernels/lib/sample.glsl numbers these the same way. */
typedef enum umbra_edge {
    UMBRA_EDGE_CLAMP,
    UMBRA_EDGE_WRAP,
    UMBRA_EDGE_MIRROR,
    UMBRA_EDGE_CLEAR,
    UMBRA_EDGE_COUNT,
    /* What a move makes of a field's clear edge. */
    UMBRA_EDGE_OUTSIDE = UMBRA_EDGE_COUNT, /* of the shape whose distances it holds */
    UMBRA_EDGE_TRANSPARENT                 /* as if it were a grey colour */
} umbra_edge;

typedef enum umbra_alpha {
    UMBRA_ALPHA_OPACITY,
    UMBRA_ALPHA_DATA,
    UMBRA_ALPHA_WRITTEN /* arithmetic acts on it, as a constant has a fourth number */
} umbra_alpha;

typedef enum umbra_filter {
    UMBRA_FILTER_LINEAR,
    UMBRA_FILTER_NEAREST,
    UMBRA_FILTER_MIPMAP,
    UMBRA_FILTER_COUNT,
    UMBRA_FILTER_BY_HAND = UMBRA_FILTER_COUNT /* linear, by the shader, over a nearest sampler */
} umbra_filter;

extern const char *const umbra_format_names[], *const umbra_edge_names[],
                                                   *const umbra_filter_names[];

/* An image's `layers` word holds its layout and their count: 0 if it is flat, the depth of a
 * volume, UMBRA_CUBE, or umbra_stack_of(count). Two images have the same layers if the words are
 * equal. */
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

/* The count of layers if they have that layout, and else 0. */
static inline uint32_t umbra_count_if(uint32_t layers, umbra_image_layout layout)
{
    return umbra_layout_of(layers) == layout ? umbra_layer_count(layers) : 0;
}

/* All that decides whether one image's memory can serve for another. It is hashed and compared as
 * bytes. */
typedef struct umbra_image_shape {
    uint32_t width, height;
    uint32_t format; /* umbra_format */
    uint32_t mips;   /* its levels after the first */
    uint32_t layers;
} umbra_image_shape;

enum { UMBRA_MOST_LEVELS = 32 };

/* Refuses sizes that no image can have. */
umbra_status umbra_shape_from(const umbra_image_options *options, umbra_image_shape *out);
umbra_image_options umbra_options_from(umbra_image_shape shape);

/* How many there are down to one texel. */
uint32_t umbra_most_mips(umbra_image_shape shape);

/* One level, as an image of its own. */
umbra_image_shape umbra_level_shape(umbra_image_shape shape, uint32_t level);

static inline bool umbra_format_is_field(umbra_format format)
{
    return umbra_formats[format].channels == 1;
}

/* The format that holds a value of so many channels with no loss. */
static inline umbra_format umbra_float_format(uint32_t channels)
{
    return channels == 1 ? UMBRA_R32F : channels == 2 ? UMBRA_RG32F : UMBRA_RGBA32F;
}

/* Of its first level. */
static inline uint64_t umbra_shape_bytes(umbra_image_shape shape)
{
    return (uint64_t)shape.width * shape.height * umbra_layer_count(shape.layers) *
           umbra_format_pixel_bytes(shape.format);
}

/* One stored pixel as floats. A field widens to (v, v, v, 1), and two channels to (r, g, 0, 1). */
void umbra_format_unpack(umbra_format format, const void *pixel, float rgba[4]);

#endif
