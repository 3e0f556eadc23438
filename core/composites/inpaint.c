/* Fills a hole with a membrane, by cascadic multigrid. A pyramid averages the hole's rim, down to
 * one pixel. On the way back up, each level starts from the coarser one, and relaxes its unknown
 * pixels. */
#include "composites/composite.h"

enum { MOST_LEVELS = 32 };

/* The finest level is the most expensive to relax, and its error is the smallest. */
enum { FINEST_STEPS = 8, COARSER_STEPS = 20 };

/* The images of one level, in the order of the kernels' results. */
enum { KNOWN, SHARE, PYRAMIDS };

static umbra_status infer_inpaint(umbra_node *node)
{
    return umbra_keep_size_with(node, "mask");
}

/* Only wrapping matters. The other edge modes say nothing about the pixels beyond the image. */
static umbra_arg wrapping(const umbra_node *node)
{
    return node->edge == UMBRA_EDGE_WRAP ? UMBRA_TEXT("edge", "wrap") : (umbra_arg){0};
}

/* Computes this level's fill from the coarser level's in `*fill`, which may be NULL, and replaces
 * it. */
static umbra_status fill_level(const umbra_call *call, umbra_image *const level[PYRAMIDS],
                               int steps, umbra_image **fill)
{
    const umbra_arg share = UMBRA_IMAGE("share", level[SHARE]);
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "photo/parts/inpaint_expand.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("known", level[KNOWN]), share,
                                            UMBRA_IMAGE("coarse", *fill ? *fill : level[KNOWN]),
                                            UMBRA_TEXT("alpha", "data"),
                                            UMBRA_SIZE_OF(level[KNOWN]), wrapping(call->node)),
                                 fill));
    for (int i = 0; i < steps; i++)
        UMBRA_TRY(umbra_lower_helper(
            call, &(umbra_helper){.path = "photo/parts/inpaint_relax.glsl"},
            UMBRA_ARGS(UMBRA_IMAGE("fill", *fill), share, wrapping(call->node)), fill));
    return UMBRA_OK;
}

static umbra_status inpaint(const umbra_call *call, umbra_image **out)
{
    const umbra_arg alpha = umbra_forward_option(call->node, UMBRA_OPTION_ALPHA);
    umbra_image *src, *cover, *levels[MOST_LEVELS][PYRAMIDS], *fill = NULL;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    UMBRA_TRY(umbra_image_of(call, "mask", &cover));
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "photo/parts/inpaint_cover.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("mask", cover), UMBRA_BOOLEAN("is_shape", umbra_is_distance(cover))),
        &cover));
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "photo/parts/inpaint_known.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_IMAGE("cover", cover),
                                            alpha, wrapping(call->node)),
                                 levels[0]));
    int top = 0;
    for (; top == 0 || UMBRA_MAX(call->width, call->height) > 1U << top; top++)
        UMBRA_TRY(umbra_lower_helper(
            call, &(umbra_helper){.path = "photo/parts/inpaint_halve.glsl"},
            UMBRA_ARGS(UMBRA_IMAGE("fine_known", levels[top][KNOWN]),
                       UMBRA_IMAGE("fine_share", levels[top][SHARE]), wrapping(call->node)),
            levels[top + 1]));
    for (int i = top; i >= 0; i--)
        UMBRA_TRY(fill_level(call, levels[i],
                             i == top ? 0
                             : i == 0 ? FINEST_STEPS
                                      : COARSER_STEPS,
                             &fill));
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "photo/parts/inpaint_mix.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_IMAGE("fill", fill),
                                            UMBRA_IMAGE("cover", cover), alpha),
                                 out));
    if (umbra_is_field(src))
        UMBRA_TRY(umbra_take_first_channel(call, out));
    return umbra_deliver(call, out);
}

const umbra_kernel_class umbra_composite_inpaint = {.infer = infer_inpaint, .lower = inpaint};
