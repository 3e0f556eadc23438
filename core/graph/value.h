/* The values that a node takes as arguments: images, and buffers. */
#ifndef UMBRA_GRAPH_VALUE_H
#define UMBRA_GRAPH_VALUE_H

#include "base/list.h"
#include "base/object.h"
#include "graph/type.h"

typedef struct umbra_node umbra_node;

typedef enum umbra_image_kind {
    UMBRA_RESULT, /* of `node`: a recipe or a transient, which shares the node's reference count */
    UMBRA_STORED, /* the `image` of a umbra_stored_image */
    UMBRA_PLANNED /* the `image` of a umbra_planned_image, which exists only during lowering */
} umbra_image_kind;

struct umbra_image {
    umbra_image_kind kind;
    umbra_type type; /* of a stored image, as of the last pass that was encoded to write it */
    umbra_context *context;
    umbra_node *node;
};

typedef struct umbra_subimage {
    uint32_t level;
    uint32_t layer; /* a layer, face or slice, counted from 1; with 0, all of them */
} umbra_subimage;

/* An image with memory, which the runtime gives it. */
typedef struct umbra_stored_image {
    umbra_object object;
    umbra_image image;
    struct umbra_gpu_image *gpu;
    struct umbra_metadata *metadata;   /* one block, or NULL */
    struct umbra_stored_image *parent; /* of a view, which is `part` of it */
    umbra_subimage part;
    bool is_wrapped; /* it is the host's */
    bool is_depth;   /* a host's depth buffer, which can only be sampled */
    unsigned uses;   /* of a wrapped image, by the command buffer that is being committed */
} umbra_stored_image;

struct umbra_buffer {
    umbra_object object;
    size_t bytes;
    struct umbra_gpu_buffer *gpu;
    bool is_mapped;
    void *pointer;     /* if the user may have it */
    uint64_t last_use; /* a submission's number */
    uint64_t awaits;   /* the number of the uncommitted graph that is to fill it, or 0 */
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

/* The format that `render` gives it. */
static inline umbra_format umbra_rendered_format(const umbra_image *image)
{
    return image->kind == UMBRA_STORED ? image->type.shape.format
                                       : umbra_lossless_format(&image->type);
}

#endif
