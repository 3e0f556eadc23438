/* A program is one version of a kernel's code, with the pipelines that it owns. Each node holds a
 * reference to its program, so the kernel may be reloaded or released before the node runs. */
#ifndef UMBRA_GRAPH_PROGRAM_H
#define UMBRA_GRAPH_PROGRAM_H

#include "base/signature.h"
#include "base/workers.h"
#include "graph/value.h"
#include "shader/shaders.h"
#include "shader/unit.h"
#include "umbra/composite.h"

typedef struct umbra_call umbra_call;

/* Which layered images (stacks, volumes and cube maps) a composite accepts. */
typedef enum umbra_layering {
    UMBRA_TAKES_STACKS,     /* all of its passes work on every layer at once */
    UMBRA_LAYER_BY_LAYER,   /* it accepts stacks, but is lowered once for each layer */
    UMBRA_TAKES_ANY_LAYOUT, /* also volumes and cube maps; the result has the input's layout */
    UMBRA_CHECKS_OWN_LAYOUT /* its `infer` checks its inputs' layers, and sets its own */
} umbra_layering;

/* The operations that one kind of kernel implements for its nodes. Only `lower` is required. */
typedef struct umbra_kernel_class {
    /* Runs at the user's call, after the arguments have been checked against the signature and the
     * general rules have inferred the results' types. It may refuse the node, or correct the
     * types. */
    umbra_status (*infer)(umbra_node *node);
    /* Adds the passes of a node whose size is known. */
    umbra_status (*lower)(const umbra_call *call, umbra_image **results);

    /* Set if the kernel is a reduction that can process its inputs one tile at a time. */
    const struct umbra_reduction *reduction;
    /* The fraction of its first input's resolution that a node needs. */
    double (*needed_resolution)(const umbra_node *node);
    /* For a source: makes a node that gives the same picture at a lower resolution, of at least the
     * fraction `resolution`. */
    umbra_status (*coarsen)(const umbra_node *node, double resolution, umbra_node **out);

    umbra_layering layering;
    /* It supplies pixels from outside, such as a file. It may have any size, and supplies only the
     * pixels that are read. */
    bool is_source;
    /* It chooses the size and the positions at which its unsized inputs are evaluated. */
    bool sizes_inputs;
    bool is_endless; /* it takes no size from its inputs, and may be evaluated anywhere */
    bool is_blit;    /* it is a copy or a fill, and takes no pass options */
    /* It runs a user's callback, so it is lowered during the encode instead of at the commit. */
    bool is_users;
} umbra_kernel_class;

/* The options that a pass accepts in addition to its kernel's parameters. */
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
    umbra_composite_options user; /* the callbacks of a user's composite */

    /* The names of all arguments that a pass accepts: first the parameters, then the options whose
     * names no parameter has taken, then the constants. */
    const char **keys;
    /* The umbra_option of each option in `keys`. */
    uint8_t option_count, options[UMBRA_OPTION_COUNT];

    /* Source with @constant lines makes a generic program, which has only `unit` and never runs.
     * The programs that run are specialised from it, and point back to it with `generic`. */
    umbra_unit *unit;
    struct umbra_program *generic;
    struct umbra_program *overload; /* or NULL */

    /* These fields are for compute and render kernels. Other kernels have no pipelines of their
     * own, because they share a shader with whatever they are fused with. Those pipelines are in
     * the context's cache. */
    umbra_shaders shaders;
    umbra_render_state state;
    bool covers_target; /* it uses the built-in vertex shader, which covers the target */
    uint32_t instructions;
    bool filters; /* it samples with interpolation between texels */
    /* All of that sampling can be emulated in the shader, for formats that the device cannot
     * filter. */
    bool can_filter_by_hand;
    /* Indexed by whether filtering is emulated, and by the target's format. */
    struct umbra_pipeline *pipelines[2][UMBRA_FORMAT_COUNT];
    void (*release_pipeline)(void *pipeline);

    /* A built-in compute kernel is compiled by a background task. While `unbuilt` is set, that task
     * may be writing the signature and the shaders, so call umbra_program_await before reading
     * them. */
    umbra_unit *unbuilt;
    umbra_task build;
} umbra_program;

/* The first member of a umbra_kernel. It is all of a kernel that the graph can see. */
typedef struct umbra_program_slot {
    umbra_object object;
    umbra_program *program; /* as of the last reload */
    uint32_t reloads;
} umbra_program_slot;

/* Creates a program that has no code, and whose signature is a copy of `declared`. */
umbra_status umbra_program_declare(const umbra_composite_options *declared,
                                   const umbra_kernel_class *class, umbra_program **out);

/* Checks the parameters' defaults, and fills in `keys`. The program must already have its signature
 * and class. */
umbra_status umbra_program_finish(umbra_program *program);

/* Starts the task that builds the program, unless it is built already. If `waits` is false, it
 * returns UMBRA_TIMEOUT until the task is done. */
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
