/* Utilities for built-in composites. A composite consists of a prototype in kernels/, which
 * declares its arguments, and a class called umbra_composite_NAME. The build pairs the two by
 * name. */
#ifndef UMBRA_COMPOSITES_COMPOSITE_H
#define UMBRA_COMPOSITES_COMPOSITE_H

#include "lower/warm_up.h"

/* NULL if there is none of that name. */
const umbra_kernel_class *umbra_find_composite(const char *name);

/* The `infer` of a filter, whose result has the size of its first argument. */
umbra_status umbra_keep_size(umbra_node *node);

/* Like umbra_keep_size, for a filter whose argument `name` is a second image of the same size. That
 * image supplies the size if the first has none. It is declared as a @lookup, so that it does not
 * affect the result's format. */
umbra_status umbra_keep_size_with(umbra_node *node, const char *name);

/* The `infer` of a kernel whose first argument is a list of flat images. It checks the list, and
 * gives the result a type that can hold all of them. */
umbra_status umbra_infer_from_list(umbra_node *node);

/* For a composite whose helpers make an image that is larger than its inputs. Fails if the device
 * cannot hold that image with the node's layers. `what` names the image in the message. Call it
 * from `infer`, so that the user's call fails and not the commit. */
umbra_status umbra_check_transient(const umbra_node *node, const char *what, uint32_t width,
                                   uint32_t height, umbra_format format);

/* Replaces `*image` by a field of its first channel. */
umbra_status umbra_take_first_channel(const umbra_call *call, umbra_image **image);

/* Overrides the cost estimate of the pass that was just added, in instructions for each pixel. Use
 * it where the kernel's declarations greatly overstate the cost, because the estimate decides how a
 * dispatch is split. */
static inline void umbra_correct_cost(const umbra_call *call, double instructions)
{
    umbra_plan *plan = &umbra_recording_of(call)->plan;
    plan->costs.items[plan->costs.count - 1] = (float)instructions;
}

/* The `size` of a helper whose result has the size of that planned image. */
#define UMBRA_SIZE_OF(image) \
    UMBRA_NUMBERS("size", (image)->type.shape.width, (image)->type.shape.height)

/* The `edge` argument for a move. By default, the pixels from outside the image are transparent. */
static inline umbra_arg umbra_edge_or_clear(const umbra_node *node)
{
    return node->options[UMBRA_OPTION_EDGE] ? *node->options[UMBRA_OPTION_EDGE]
                                            : UMBRA_TEXT("edge", "clear");
}

static inline const umbra_device_traits *umbra_traits_of(const umbra_node *node)
{
    return &node->library->traits;
}

static inline const umbra_cost_model *umbra_costs_of(const umbra_node *node)
{
    return &node->library->traits.costs;
}

/* The footprint of a pass along one axis, in which the pixel centred at x reads within `reach` of
 * scale * x + offset. */
static inline umbra_footprint umbra_footprint_along(int axis, double scale, double offset,
                                                    double reach)
{
    umbra_footprint footprint = umbra_footprint_within(0, 0);
    footprint.to_source[axis][axis] = scale;
    footprint.to_source[axis][2] = offset;
    footprint.reach[axis] = reach;
    return footprint;
}

/* Whether a field can be filtered as one channel. If a move has exposed pixels outside it, it is
 * also filtered as a colour with alpha; see lower/readings.h. */
static inline bool umbra_is_plain_field(umbra_image *image)
{
    return umbra_is_field(image) && !umbra_planned(image)->readings[UMBRA_AS_COLOR];
}

static inline bool umbra_holds_bytes(const umbra_image *image)
{
    return umbra_formats[image->type.shape.format].sample_bytes == 1;
}

/* A scratch image that has the call's layers. */
static inline umbra_status umbra_scratch_layers(const umbra_call *call, uint32_t width,
                                                uint32_t height, umbra_format format,
                                                umbra_image **out)
{
    return umbra_scratch(call, (umbra_image_shape){width, height, format, .layers = call->layers},
                         out);
}

/* The longest reach that filter/parts/separable.glsl supports. */
enum { UMBRA_MOST_SEPARABLE_REACH = 8 };

#endif
