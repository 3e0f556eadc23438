/* Images and buffers, as arguments. The runtime gives the stored ones their memory. */
#ifndef UMBRA_GRAPH_IMAGE_H
#define UMBRA_GRAPH_IMAGE_H

#include "base/format.h"
#include "base/object.h"

typedef enum umbra_image_kind {
    UMBRA_STORED,
    UMBRA_RESULT,  /* of a call, whose memory and count it shares: a transient or a recipe */
    UMBRA_PLANNED, /* a storage of the plan, while calls expand */
} umbra_image_kind;

/* What an image's numbers stand for, as of the last pass that was encoded to write it. */
typedef enum umbra_content {
    UMBRA_CONTENT_PLAIN,
    UMBRA_CONTENT_DISTANCE,
    UMBRA_CONTENT_COLOR_TABLE
} umbra_content;

/* The kinds of sample, beyond bytes, in the stored images that a value is made of. */
enum { UMBRA_HOLDS_SHORTS = 1, UMBRA_HOLDS_HALVES = 2, UMBRA_HOLDS_FLOATS = 4 };
/* Or it holds what is no colour, such as degrees, until a kernel makes a colour of it again. */
enum { UMBRA_HOLDS_MEASURES = 8 };

/* What a reader takes a field for. */
typedef enum umbra_reading {
    UMBRA_AS_VALUES,
    UMBRA_AS_COLOR,
    UMBRA_AS_SHAPE,
    UMBRA_READING_COUNT
} umbra_reading;

typedef struct umbra_subimage {
    uint32_t level;
    uint32_t layer; /* a face or a slice, counted from 1; with 0, all of them */
} umbra_subimage;

struct umbra_image {
    umbra_object object;
    umbra_image_kind kind;
    umbra_image_shape shape; /* 0 x 0 if it takes each reader's size */
    umbra_content content;
    unsigned depth;
    bool is_wrapped;  /* it is the host's */
    bool is_constant; /* an unsized result that is the same everywhere, as a statistic is */
    bool is_unit;     /* a result whose values are known to lie in about 0..1 */
    bool is_depth;    /* a host's, which can only be sampled */
    /* A view is that part of a stored image. In a plan it is a copy, and each write is copied back.
     */
    umbra_image *parent;
    umbra_subimage part;
    union {
        struct {
            struct umbra_gpu_image *gpu;
            struct umbra_metadata *metadata; /* one block, or NULL */
            unsigned uses; /* of a wrapped image, by the command buffer that is being committed */
        };
        struct umbra_call *call;
        struct {
            uint32_t storage;
            bool is_stored, is_scratch; /* either may be written to */
            float step[2];              /* of positions: how far apart they are */
            float travel;               /* of positions: how many pixels moves have shifted them */
            umbra_image *pin;           /* stands for its pixels as they are now */
            /* A move has uncovered part of this field, which is 0. Other readers get these
             * instead, in which that part is transparent or outside. */
            umbra_image *readings[UMBRA_READING_COUNT];
        };
    };
};

struct umbra_buffer {
    umbra_object object;
    size_t bytes;
    struct umbra_gpu_buffer *gpu;
    bool is_mapped;
    void *pointer;     /* if the user may have it */
    uint64_t last_use; /* a submission's number */
    uint64_t awaits;   /* the number of the uncommitted graph that is to fill it, or 0 */
    bool is_planned;   /* then it is no object, but a recording's `storage` */
    uint32_t storage;
};

static inline bool umbra_is_field(const umbra_image *image)
{
    return umbra_format_is_field(image->shape.format);
}

static inline bool umbra_is_one_pixel(const umbra_image *image)
{
    return image->shape.width == 1 && image->shape.height == 1 && !image->shape.layers;
}

static inline bool umbra_is_unit(const umbra_image *image)
{
    return image->is_unit || !umbra_formats[image->shape.format].is_float;
}

static inline unsigned umbra_depth_of_format(umbra_format format)
{
    umbra_format_facts facts = umbra_formats[format];
    return facts.sample_bytes == 4   ? UMBRA_HOLDS_FLOATS
           : facts.is_float          ? UMBRA_HOLDS_HALVES
           : facts.sample_bytes == 2 ? UMBRA_HOLDS_SHORTS
                                     : 0;
}

static inline unsigned umbra_depth_of(const umbra_image *image)
{
    return image->depth |
           (image->kind == UMBRA_STORED ? umbra_depth_of_format(image->shape.format) : 0);
}

/* The shallowest format that loses none of it. */
static inline umbra_format umbra_rendered_format(const umbra_image *image)
{
    static const umbra_format by_depth[] = {UMBRA_RGBA8, UMBRA_RGBA16, UMBRA_RGBA16F};
    if (image->kind == UMBRA_STORED || umbra_is_field(image) || image->depth > UMBRA_HOLDS_HALVES)
        return image->shape.format;
    return by_depth[image->depth];
}

/* What holds the count of an image or a buffer. */
static inline void *umbra_counted(umbra_image *image)
{
    return image && image->kind == UMBRA_RESULT ? (void *)image->call : image;
}

#endif
