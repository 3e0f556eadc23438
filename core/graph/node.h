/* A node is a kernel with checked arguments, and the types of its results. It does not change once
 * it has been checked. */
#ifndef UMBRA_GRAPH_NODE_H
#define UMBRA_GRAPH_NODE_H

#include "graph/args.h"
#include "graph/library.h"

/* Data that a class attaches to a node in addition to its arguments, such as an open file. The
 * class embeds this as the first member of its own struct. */
typedef struct umbra_payload {
    umbra_object object;
    const char *name; /* replaces the kernel's name in errors; may be NULL */
} umbra_payload;

/* An edge of the graph. */
typedef struct umbra_input {
    umbra_image *image;
    uint16_t key; /* the argument that is, or contains, the image */
    /* The image's umbra_meaning at the time of the call. A stored image's meaning changes with each
     * write. */
    uint8_t meaning;
} umbra_input;

struct umbra_node {
    umbra_object object;
    const umbra_library *library;
    umbra_program *program;
    umbra_payload *payload; /* or NULL */

    const umbra_arg *args;
    size_t count;
    const umbra_arg **given; /* indexed by key; NULL if left out */
    const umbra_arg *options[UMBRA_OPTION_COUNT];
    umbra_image *dst; /* or NULL */
    umbra_edge edge;
    umbra_filter filter;
    umbra_alpha alpha;

    /* The results. Their size comes from `dst`, else from `size`, else from the inputs. It is 0 x 0
     * if none of those has a size. */
    uint32_t width, height, layers;
    uint32_t result_count;
    umbra_image *results;
    umbra_image *target;  /* the stored image that holds its result, or NULL */
    umbra_buffer *buffer; /* its result, if that is not an image */
    size_t buffer_bytes;  /* the size of `buffer`, if it is created for this node; else 0 */
    bool gives_image, has_effects;

    /* Facts about the node's place in the graph, mostly accumulated from its inputs. */
    bool is_recipe;
    bool awaits_user; /* it is, or depends on, a user's composite that has no size yet */
    /* It is, or depends on, a file that is read in tiles, so its images need not fit the device. */
    bool reads_large_file;
    uint32_t copies;  /* how many times it evaluates an unsized input */
    uint32_t nesting; /* the length of the longest chain of `sizes_inputs` nodes that ends here */
    float travel;     /* the total distance, in pixels, by which an unsized input may be shifted */
    uint64_t graph;   /* the number of the only graph that it may be added to, or 0 for any */

    /* Only a kept node has the remaining fields. In a draft they are zero. */
    umbra_input *inputs; /* every image among its arguments, in the parameters' order */
    uint32_t input_count;
    uint32_t reloads; /* the value of `kernel->reloads` when the node was last checked */
    /* For a recipe, the kernel whose latest code it runs. Otherwise NULL. */
    umbra_program_slot *kernel;
    /* The same call, checked against a later version of `kernel`; or NULL. */
    umbra_node *reloaded;
};

/* A node on the stack, which borrows its program and its arguments. */
typedef struct umbra_draft {
    umbra_node node;
    const umbra_arg *given[UMBRA_MAX_KEYS];
    umbra_image results[UMBRA_MAX_RESULTS];
} umbra_draft;

typedef struct umbra_request {
    const umbra_library *library;
    umbra_program *program;
    const umbra_arg *args;
    size_t count;
    umbra_payload *payload;
    uint64_t graph; /* the number of the graph that the node is for, or 0 */
    /* The node is a helper, which is made during lowering. It may be that only a window of its
     * result is ever in memory, so its size may exceed the device's limit. */
    bool is_helper;
} umbra_request;

/* check.c: checks the arguments, and infers the types of the results. */
umbra_status umbra_check_node(umbra_request request, umbra_draft *out);

/* Like umbra_check_node, for a request whose program umbra_choose_variant has already chosen, and
 * which has finished building. */
umbra_status umbra_check_variant(umbra_request request, umbra_draft *out);

/* Fails if the node has no size. The message tells the user to add `size`. */
umbra_status umbra_need_size(const umbra_node *node);

static inline const char *umbra_node_name(const umbra_node *node)
{
    return node->payload && node->payload->name ? node->payload->name
                                                : node->program->signature.info.name;
}

static inline const umbra_node *umbra_latest_code(const umbra_node *node)
{
    return node->reloaded ? node->reloaded : node;
}

static inline size_t umbra_param_count(const umbra_node *node)
{
    return node->program->signature.info.param_count;
}

static inline const umbra_parameter *umbra_param_at(const umbra_node *node, size_t index)
{
    return &node->program->signature.params[index];
}

/* The image in an argument that is an image or {image, edge = ..., filter = ...}; else NULL. */
static inline umbra_image *umbra_image_in(const umbra_arg *arg)
{
    if (arg && arg->type == UMBRA_ARG_ITEMS && arg->count)
        arg = arg->as.items;
    return arg && arg->type == UMBRA_ARG_IMAGE ? arg->as.image : NULL;
}

/* Whether the node's result has no size. Such a node is lowered once for each size that it is read
 * at. */
static inline bool umbra_is_unsized(const umbra_node *node)
{
    return node->gives_image && !node->width;
}

/* check.c: whether an unsized node is a function of position, so that it can be evaluated anywhere.
 */
bool umbra_is_endless(const umbra_node *node);

#endif
