/* The values that a node takes as arguments: images, and buffers. */
#ifndef UMBRA_GRAPH_VALUE_H
#define UMBRA_GRAPH_VALUE_H

#include "base/list.h"
#include "base/object.h"
#include "graph/type.h"

typedef struct umbra_node umbra_node;

typedef enum umbra_image_kind {
    /* A result of `node` (a recipe or a transient); it shares the node's reference count. */
    UMBRA_RESULT,
    UMBRA_STORED, /* the `image` of a umbra_stored_image */
    UMBRA_PLANNED /* the `image` of a umbra_planned_image, which exists only during lowering */
} umbra_image_kind;

struct umbra_image {
    umbra_image_kind kind;
    /* For a stored image, this follows the last pass that was encoded to write it. */
    umbra_type type;
    umbra_context *context;
    umbra_node *node;
};

typedef struct umbra_subimage {
    uint32_t level;
    uint32_t layer; /* a layer, face or slice, counted from 1; with 0, all of them */
} umbra_subimage;

/* An image that has GPU memory, which the runtime allocates. */
typedef struct umbra_stored_image {
    umbra_object object;
    umbra_image image;
    struct umbra_gpu_image *gpu;
    struct umbra_metadata *metadata;   /* a single allocation, or NULL */
    struct umbra_stored_image *parent; /* for a view, the image that it shows `part` of */
    umbra_subimage part;
    bool is_wrapped; /* a host application owns the image */
    bool is_depth;   /* a host's depth buffer, which can only be sampled */
    /* For a wrapped image, how the command buffer that is being committed uses it. */
    unsigned uses;
} umbra_stored_image;

struct umbra_buffer {
    umbra_object object;
    size_t bytes;
    struct umbra_gpu_buffer *gpu;
    bool is_mapped;
    void *pointer;     /* the mapped memory, if the user may access it */
    uint64_t last_use; /* the number of the last submission that used it */
    uint64_t awaits;   /* the number of the uncommitted graph that will fill it, or 0 */
};

/* NULL for an image of another kind. */
static inline umbra_stored_image *umbra_as_stored(const umbra_image *image)
{
    return image && image->kind == UMBRA_STORED ? UMBRA_OWNER(image, umbra_stored_image, image)
                                                : NULL;
}

/* The object that holds an image's reference count. */
static inline umbra_object *umbra_holder_of(const umbra_image *image)
{
    return image && image->node ? (umbra_object *)image->node
                                : (umbra_object *)umbra_as_stored(image);
}

static inline bool umbra_is_sized(const umbra_image *image)
{
    return image->type.shape.width;
}

static inline bool umbra_is_field(const umbra_image *image)
{
    return umbra_format_is_field(image->type.shape.format);
}

static inline bool umbra_is_distance(const umbra_image *image)
{
    return image->type.meaning == UMBRA_DISTANCE;
}

static inline bool umbra_is_one_pixel(const umbra_image *image)
{
    umbra_image_shape shape = image->type.shape;
    return shape.width == 1 && shape.height == 1 && !shape.layers;
}

/* The format that `render` chooses for the image by default. */
static inline umbra_format umbra_rendered_format(const umbra_image *image)
{
    return image->kind == UMBRA_STORED ? image->type.shape.format
                                       : umbra_lossless_format(&image->type);
}

#endif
