/* Lowering turns nodes into the passes of a plan. A sized node is lowered once, at its position in
 * the command buffer. An unsized node is lowered when it is read: once for each size, and for each
 * image of positions that it is evaluated at. */
#ifndef UMBRA_LOWER_LOWER_H
#define UMBRA_LOWER_LOWER_H

#include "graph/arguments.h"
#include "graph/graph.h"
#include "graph/walk.h"
#include "lower/recording.h"

/* An empty lowering is all zeros, apart from `graph`. */
typedef struct umbra_lowering {
    const umbra_graph *graph;
    umbra_recording recording;
    umbra_index done; /* maps a node and a frame to the index of its first result in `results` */
    UMBRA_ARRAY(umbra_image *) results;
    /* The compute kernels that are still being built, for which the plan has only placeholders.
     * Such a plan shows which other shaders are needed, but the graph must be lowered again before
     * it can run. */
    UMBRA_ARRAY(umbra_program *) unbuilt;
} umbra_lowering;

/* Lowers one entry of the graph. Calling it again for the same entry does nothing. */
umbra_status umbra_lower_entry(umbra_lowering *lowering, umbra_entry entry);
void umbra_lowering_free(umbra_lowering *lowering);

/* The rest of this header is for a class's `lower` function. The images that it returns are planned
 * images. */

/* The state for lowering one node in one frame. It lives on the stack. */
struct umbra_call {
    const umbra_node *node; /* It has this call's size, even if the node in the graph is unsized. */
    uint32_t width, height, layers;
    umbra_image *position; /* as in umbra_frame */
    umbra_image *dst;      /* planned; or NULL */
    umbra_lowering *lowering;
    /* The node in the graph that is being lowered. For a helper kernel, this is the composite's
     * node. */
    const umbra_node *origin;
    const umbra_footprint *footprint, *last_footprint; /* as in umbra_helper */
    bool is_alternative;                               /* as in umbra_helper */
};

/* A built-in kernel that a composite calls. */
typedef struct umbra_helper {
    const char *path;     /* within kernels/ */
    const char *prologue; /* GLSL to put first, or NULL */
    /* The area that this call reads from its images, if the kernel's @reach cannot express it; or
     * NULL. */
    const umbra_footprint *footprint;
    const umbra_footprint *last_footprint; /* overrides `footprint` for the last argument */
    /* It is evaluated at the positions, and in the layers, of the calling composite. */
    bool is_evaluated;
    bool is_alternative; /* it is the calling kernel with other numbers, for a warm-up */
} umbra_helper;

/* Lowers a call of a helper kernel, whose arguments must give it a size. `out` has room for each of
 * its results, or is NULL. */
umbra_status umbra_lower_helper(const umbra_call *call, const umbra_helper *helper,
                                const umbra_arg *args, size_t count, umbra_image **out);

/* stacks.c: calls the class's `lower`. If the class cannot handle a stack, it is called once for
 * each layer. */
umbra_status umbra_lower_call(const umbra_call *call, umbra_image **results);

/* The same as umbra_lower_helper, for any program. */
umbra_status umbra_lower_program(const umbra_call *call, umbra_program *program,
                                 const umbra_helper *helper, const umbra_arg *args, size_t count,
                                 umbra_image **out);

/* Lowers an input of the call, and returns its planned image. An unsized input takes the frame's
 * size. If the frame has positions, the result always has the frame's size: an endless value is
 * evaluated at those positions, and any other value is resampled. */
umbra_status umbra_input_in(const umbra_call *call, umbra_image *input, umbra_frame frame,
                            umbra_image **out);

static inline umbra_status umbra_input_of(const umbra_call *call, umbra_image *input,
                                          umbra_image **out)
{
    return umbra_input_in(call, input,
                          (umbra_frame){call->width, call->height, .layers = call->layers}, out);
}

/* Lowers the `Image` argument called `name`, in the call's own frame. */
static inline umbra_status umbra_image_of(const umbra_call *call, const char *name,
                                          umbra_image **out)
{
    return umbra_input_of(call, call->node->given[umbra_key_of(call->node, name)]->as.image, out);
}

/* Copies `*image` to `dst`, or to a new transient if `dst` is NULL, and replaces `*image` with the
 * copy. The copy is a pixel pass, so it converts formats and can be fused. */
umbra_status umbra_assign(const umbra_call *call, umbra_image *dst, umbra_image **image);

/* If the call has a `dst`, copies `*image` there and replaces `*image` with it. */
static inline umbra_status umbra_deliver(const umbra_call *call, umbra_image **image)
{
    return call->dst && *image != call->dst ? umbra_assign(call, call->dst, image) : UMBRA_OK;
}

/* Replaces `*image` by a scratch copy in that format. */
umbra_status umbra_convert(const umbra_call *call, umbra_format format, bool mipmapped,
                           umbra_image **image);

/* Replaces an image of one pixel with that pixel repeated over the whole frame. */
umbra_status umbra_spread(const umbra_call *call, umbra_frame frame, umbra_image **image);

static inline umbra_recording *umbra_recording_of(const umbra_call *call)
{
    return &call->lowering->recording;
}

/* Whether the plan uses general shaders, which work for all numbers and sizes. A composite must
 * then choose its helpers and their constants without looking at those. If one choice cannot cover
 * every case, it passes the other cases to umbra_warm_up. */
static inline bool umbra_is_general(const umbra_call *call)
{
    return umbra_plan_is_general(&umbra_recording_of(call)->plan);
}

/* Creates a scratch image, which exists only for this command buffer. Unlike a transient, it may be
 * a `dst` any number of times. Its initial contents are undefined. */
static inline umbra_status umbra_scratch(const umbra_call *call, umbra_image_shape shape,
                                         umbra_image **out)
{
    return umbra_plan_transient(umbra_recording_of(call), UMBRA_STORAGE_SCRATCH, shape, out);
}

/* A `dst` argument for a helper kernel. If `dst` is NULL, the argument counts as left out. */
static inline umbra_arg umbra_dst_arg(umbra_image *dst)
{
    return dst ? UMBRA_IMAGE("dst", dst) : (umbra_arg){0};
}

#endif
