/* Lowering turns nodes into the passes of a plan. A sized node is lowered once, in its place. An
 * unsized one is lowered when it is read: once for each size, and for each image of positions that
 * it is evaluated at. */
#ifndef UMBRA_LOWER_LOWER_H
#define UMBRA_LOWER_LOWER_H

#include "graph/arguments.h"
#include "graph/graph.h"
#include "graph/walk.h"
#include "lower/recording.h"

/* Zero, but for its graph, is one with nothing in it. */
typedef struct umbra_lowering {
    const umbra_graph *graph;
    umbra_recording recording;
    umbra_index done; /* by node and frame: where its results start */
    UMBRA_ARRAY(umbra_image *) results;
    /* The compute kernels that were not built yet, for which the plan has only placeholders. Such a
     * plan shows which other shaders are needed, but must be lowered again before it runs. */
    UMBRA_ARRAY(umbra_program *) unbuilt;
} umbra_lowering;

/* Does nothing the second time. */
umbra_status umbra_lower_entry(umbra_lowering *lowering, umbra_entry entry);
void umbra_lowering_free(umbra_lowering *lowering);

/* The rest is for a class's `lower`, and gives planned images. */

/* One lowering of one node. It lives on the stack. */
struct umbra_call {
    const umbra_node *node; /* with this call's frame, even if the node in the graph has none */
    uint32_t width, height, layers;
    umbra_image *position; /* where each pixel is evaluated; NULL for at itself */
    umbra_image *dst;      /* planned; or NULL */
    umbra_lowering *lowering;
    const umbra_node *origin; /* the node in the graph that this is, or is a helper of */
    const umbra_footprint *footprint, *last_footprint; /* as in umbra_helper */
    bool is_alternative;                               /* likewise */
};

/* A built-in kernel that a composite calls. */
typedef struct umbra_helper {
    const char *path;     /* within kernels/ */
    const char *prologue; /* GLSL to put first, or NULL */
    /* Where this use of it reads its images, if its @reach cannot say that; or NULL. */
    const umbra_footprint *footprint;
    const umbra_footprint *last_footprint; /* for its last argument, where that differs */
    bool is_evaluated;   /* at the positions, and in the layers, of the call that it helps */
    bool is_alternative; /* it is the same kernel with other numbers, for a warm-up */
} umbra_helper;

/* The helper must have a size. `out` has room for each of its results, or is NULL. */
umbra_status umbra_lower_helper(const umbra_call *call, const umbra_helper *helper,
                                const umbra_arg *args, size_t count, umbra_image **out);

/* stacks.c: runs the class's `lower`, for each layer in turn where it needs that. */
umbra_status umbra_lower_call(const umbra_call *call, umbra_image **results);

/* The same as umbra_lower_helper, for any program. */
umbra_status umbra_lower_program(const umbra_call *call, umbra_program *program,
                                 const umbra_helper *helper, const umbra_arg *args, size_t count,
                                 umbra_image **out);

/* An input of the call. One with no size takes the frame's. With a position, the result has the
 * frame's size: an endless value is evaluated there, and any other is resampled. */
umbra_status umbra_input_in(const umbra_call *call, umbra_image *input, umbra_frame frame,
                            umbra_image **out);

static inline umbra_status umbra_input_of(const umbra_call *call, umbra_image *input,
                                          umbra_image **out)
{
    return umbra_input_in(call, input,
                          (umbra_frame){call->width, call->height, .layers = call->layers}, out);
}

/* The `Image` argument of that name. */
static inline umbra_status umbra_image_of(const umbra_call *call, const char *name,
                                          umbra_image **out)
{
    return umbra_input_of(call, call->node->given[umbra_key_of(call->node, name)]->as.image, out);
}

/* Replaces `*image` by a copy: in `dst`, else a transient. It converts formats, and fuses. */
umbra_status umbra_assign(const umbra_call *call, umbra_image *dst, umbra_image **image);

/* Replaces `*image` by the call's `dst`, with a copy of it, if the call has one. */
static inline umbra_status umbra_deliver(const umbra_call *call, umbra_image **image)
{
    return call->dst && *image != call->dst ? umbra_assign(call, call->dst, image) : UMBRA_OK;
}

/* Replaces `*image` by a scratch copy in that format. */
umbra_status umbra_convert(const umbra_call *call, umbra_format format, bool mipmapped,
                           umbra_image **image);

/* Replaces an image of one pixel by that pixel all over the frame. */
umbra_status umbra_spread(const umbra_call *call, umbra_frame frame, umbra_image **image);

static inline umbra_recording *umbra_recording_of(const umbra_call *call)
{
    return &call->lowering->recording;
}

/* Whether the call must choose its helpers and their constants with no regard to numbers or sizes.
 * Where it cannot do with one choice, it names the others to umbra_warm_up. */
static inline bool umbra_is_general(const umbra_call *call)
{
    return umbra_plan_is_general(&umbra_recording_of(call)->plan);
}

/* An image for this command buffer alone that may be a `dst`, again and again. It starts with
 * whatever its memory last held. */
static inline umbra_status umbra_scratch(const umbra_call *call, umbra_image_shape shape,
                                         umbra_image **out)
{
    return umbra_plan_transient(umbra_recording_of(call), UMBRA_STORAGE_SCRATCH, shape, out);
}

/* To pass on a `dst` that may be NULL. */
static inline umbra_arg umbra_dst_arg(umbra_image *dst)
{
    return dst ? UMBRA_IMAGE("dst", dst) : (umbra_arg){0};
}

#endif
