/* A node is a kernel with checked arguments, and the types of its results. It does not change once
 * it has been checked. */
#ifndef UMBRA_GRAPH_NODE_H
#define UMBRA_GRAPH_NODE_H

#include "graph/args.h"
#include "graph/library.h"

/* The first member of whatever a class keeps with a node beside its arguments, such as a file. */
typedef struct umbra_payload {
    umbra_object object;
    const char *name; /* for errors, in place of the kernel's; may be NULL */
} umbra_payload;

/* An edge of the graph. */
typedef struct umbra_input {
    umbra_image *image;
    uint16_t key;    /* of the argument that is, or holds, the image */
    uint8_t meaning; /* that the image had at the call; a stored image's changes with each write */
} umbra_input;

struct umbra_node {
    umbra_object object;
    const umbra_library *library;
    umbra_program *program;
    umbra_payload *payload; /* or NULL */

    const umbra_arg *args;
    size_t count;
    const umbra_arg **given; /* by key; NULL if left out */
    const umbra_arg *options[UMBRA_OPTION_COUNT];
    umbra_image *dst; /* or NULL */
    umbra_edge edge;
    umbra_filter filter;
    umbra_alpha alpha;

    /* What it gives. Its frame is from `dst`, else `size`, else the inputs; 0 x 0 if none has one.
     */
    uint32_t width, height, layers;
    uint32_t result_count;
    umbra_image *results;
    umbra_image *target;  /* the stored image that holds its result, or NULL */
    umbra_buffer *buffer; /* its result, if that is no image */
    size_t buffer_bytes;  /* of a buffer that is made for that */
    bool gives_image, has_effects;

    /* How it stands to the nodes behind it. */
    bool is_recipe;
    bool awaits_user; /* it is, or is made of, a user's composite that has no size yet */
    uint32_t copies;  /* how many times it evaluates an unsized input */
    uint32_t nesting; /* of the nodes behind it that size their own inputs */
    float travel;     /* in pixels, the furthest that moves shift an unsized input */
    uint64_t graph;   /* the only one that it may be in, or 0 */

    /* A draft has none of these. */
    umbra_input *inputs; /* every image among its parameters' arguments, in their order */
    uint32_t input_count;
    uint32_t reloads;           /* of `kernel`, when it was last checked */
    umbra_program_slot *kernel; /* of a recipe, which runs its kernel's latest code; or NULL */
    umbra_node *reloaded;       /* the same call of a later version of `kernel`; or NULL */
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
    uint64_t graph; /* that the node is for, or 0 */
    /* It is made during lowering. Only a window of it may ever be in memory, so its size may pass
     * the device's limit. */
    bool is_helper;
} umbra_request;

/* check.c: checks the arguments, and infers the types of the results. */
umbra_status umbra_check_node(umbra_request request, umbra_draft *out);

/* The same, once umbra_choose_variant has settled the request's program, and that is built. */
umbra_status umbra_check_variant(umbra_request request, umbra_draft *out);

/* Fails, asking for `size`, unless the node has one. */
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

/* An image, or the one in {image, edge = ..., filter = ...}; else NULL. */
static inline umbra_image *umbra_image_in(const umbra_arg *arg)
{
    if (arg && arg->type == UMBRA_ARG_ITEMS && arg->count)
        arg = arg->as.items;
    return arg && arg->type == UMBRA_ARG_IMAGE ? arg->as.image : NULL;
}

/* Whether it has no size, and so is lowered once for each size that it is read at. */
static inline bool umbra_is_unsized(const umbra_node *node)
{
    return node->gives_image && !node->width;
}

/* check.c: whether an unsized node is a function of position, so that it can be evaluated anywhere.
 */
bool umbra_is_endless(const umbra_node *node);

#endif
