/* A program is one version of a kernel's code, with the pipelines that it owns. Nodes hold it, so a
 * kernel may be reloaded or released while they wait. */
#ifndef UMBRA_GRAPH_PROGRAM_H
#define UMBRA_GRAPH_PROGRAM_H

#include "base/signature.h"
#include "base/workers.h"
#include "graph/value.h"
#include "shader/shaders.h"
#include "shader/unit.h"
#include "umbra/composite.h"

typedef struct umbra_call umbra_call;

/* Which images with layers a composite takes. */
typedef enum umbra_layering {
    UMBRA_TAKES_STACKS,     /* all of its passes work on every layer at once */
    UMBRA_LAYER_BY_LAYER,   /* it takes stacks too, but is lowered once for each layer */
    UMBRA_TAKES_ANY_LAYOUT, /* volumes and cube maps too; it gives one like its input */
    UMBRA_CHECKS_OWN_LAYOUT /* its `infer` checks its inputs' layers, and sets its own */
} umbra_layering;

/* What one kind of kernel does with its nodes. Only `lower` is required. */
typedef struct umbra_kernel_class {
    /* Runs at the call, once the arguments fit the signature and the general rules have given the
     * results their types. It refuses the node, or corrects those. */
    umbra_status (*infer)(umbra_node *node);
    /* Adds the passes of a node whose size is known. */
    umbra_status (*lower)(const umbra_call *call, umbra_image **results);

    /* If not NULL, it reduces its inputs in a way that can take them a tile at a time. */
    const struct umbra_reduction *reduction;
    /* The share of its first input's resolution that a node needs. */
    double (*needed_resolution)(const umbra_node *node);
    /* Of a source: a node for the same picture that has at least that share of its resolution. */
    umbra_status (*coarsen)(const umbra_node *node, double resolution, umbra_node **out);

    umbra_layering layering;
    bool is_source;    /* it gives pixels from outside, of any size, and only those that are read */
    bool sizes_inputs; /* it does not read an unsized input at its own size and place */
    bool is_endless;   /* it takes no size from its inputs, and may be evaluated anywhere */
    bool is_blit;      /* it takes none of a pass's options */
    bool is_users;     /* it runs a user's code, which must not wait for the commit */
} umbra_kernel_class;

/* What a pass takes beside its kernel's parameters. */
typedef enum umbra_option {
    UMBRA_OPTION_DST,
    UMBRA_OPTION_SIZE,
    UMBRA_OPTION_EDGE,
    UMBRA_OPTION_FILTER,
    UMBRA_OPTION_ALPHA,
    UMBRA_OPTION_LAYERS,
    UMBRA_OPTION_GRID,
    UMBRA_OPTION_INDIRECT,
    UMBRA_OPTION_VERTICES,
    UMBRA_OPTION_VERTEX_COUNT,
    UMBRA_OPTION_INSTANCES,
    UMBRA_OPTION_CLEAR,
    UMBRA_OPTION_COUNT
} umbra_option;

enum { UMBRA_MAX_KEYS = UMBRA_MAX_PARAMS + UMBRA_OPTION_COUNT + UMBRA_MAX_CONSTANTS };

typedef struct umbra_program {
    umbra_signature signature;
    size_t references;
    const umbra_kernel_class *class;
    umbra_composite_options user; /* of a user's composite */

    /* Every key that a pass takes: the parameters, the options that none of them hides, and then
     * the constants. */
    const char **keys;
    uint8_t option_count, options[UMBRA_OPTION_COUNT]; /* which option each of those is */

    /* Source with @constant lines is a generic program, which has only `unit`. Each program that
     * runs is specialised from it. */
    umbra_unit *unit;
    struct umbra_program *generic;
    struct umbra_program *overload; /* or NULL */

    /* Compute and render kernels. The pipelines of the others are in the context's cache, as
     * they are shared with whatever the kernel is fused with. */
    umbra_shaders shaders;
    umbra_render_state state;
    bool covers_target; /* it has the built-in vertex shader */
    uint32_t instructions;
    bool filters;            /* it reads between texels */
    bool can_filter_by_hand; /* and only in ways that a shader of ours can replace */
    /* By whether it filters by hand, and by its target's format. */
    struct umbra_pipeline *pipelines[2][UMBRA_FORMAT_COUNT];
    void (*release_pipeline)(void *pipeline);

    /* A built-in compute kernel is compiled by a task. While it has an `unbuilt` source, that task
     * may be writing its signature and its shaders, so pass it to umbra_program_await first. */
    umbra_unit *unbuilt;
    umbra_task build;
} umbra_program;

/* The first member of a kernel. */
typedef struct umbra_program_slot {
    umbra_object object;
    umbra_program *program; /* as of the last reload */
    uint32_t reloads;
} umbra_program_slot;

/* A program with no code, whose signature is a copy of `declared`. */
umbra_status umbra_program_declare(const umbra_composite_options *declared,
                                   const umbra_kernel_class *class, umbra_program **out);

/* Checks the defaults, and lists the keys, of a program that has its signature and class. */
umbra_status umbra_program_finish(umbra_program *program);

/* Starts the task that builds the program, if it needs one. Unless it `waits` for that, it returns
 * UMBRA_TIMEOUT until the task is done. */
umbra_status umbra_program_await(umbra_program *program, bool waits);

umbra_program *umbra_program_retain(umbra_program *program);
void umbra_program_release(void *program);
void umbra_program_drop_pipelines(umbra_program *program);

static inline umbra_program *umbra_program_of(umbra_signature *signature)
{
    return UMBRA_OWNER(signature, umbra_program, signature);
}

/* Whether it is a pixel, sampling or tile kernel. */
static inline bool umbra_is_function(const umbra_program *program)
{
    return program->signature.info.kind <= UMBRA_KERNEL_SAMPLING;
}

#endif
