#include "composites/composite.h"

#include <math.h>
#include <string.h>

/* In the order of the kernel's choices. */
typedef enum filter { LANCZOS, NEAREST, LINEAR, CUBIC, AREA } filter;

enum { X, Y, LARGEST_BLOCK = 8 };

/* Along each axis, the source has `from` pixels for every `to` pixels of the result. */
typedef struct ratio {
    uint32_t from[2], to[2];
} ratio;

static umbra_status check_sizing(const umbra_node *node)
{
    int ways = umbra_was_given(node, "size") + umbra_was_given(node, "scale") +
               umbra_was_given(node, "fit") + umbra_was_given(node, "cover") +
               (umbra_was_given(node, "width") || umbra_was_given(node, "height"));
    if (ways > 1 || (ways == 0 && !node->dst))
        return UMBRA_BAD_ARGUMENT(
            "%s one of 'size', 'scale' and 'fit', or 'cover', or 'width' and 'height'",
            ways ? "takes only" : "needs");
    if (umbra_was_given(node, "anchor") && !umbra_was_given(node, "cover"))
        return UMBRA_BAD_ARGUMENT(
            "'anchor' needs a 'cover', as it says which part of the image to keep");
    return umbra_was_given(node, "size") || umbra_source_of(node)->type.shape.width
               ? UMBRA_OK
               : umbra_need_size(node);
}

/* A component of the argument `name`, divided by the source's `length`. It is NaN if the argument
 * was left out. */
static double share_of(const umbra_node *node, const char *name, int index, double length)
{
    return umbra_was_given(node, name) ? umbra_number_of(node, name, index) / length : NAN;
}

/* The result's length before rounding. Factors that were not given are NaN, which fmin() and fmax()
 * skip. */
static double wanted_length(const umbra_node *node, const double from[2], int axis)
{
    double most = umbra_number_of(node, "enlarge", 0) != 0 ? INFINITY : 1;
    if (umbra_was_given(node, "cover"))
        return umbra_number_of(node, "cover", axis) *
               fmin(1, most / fmax(share_of(node, "cover", X, from[X]),
                                   share_of(node, "cover", Y, from[Y])));
    const double sides[] = {share_of(node, "width", 0, from[X]),
                            share_of(node, "height", 0, from[Y])};
    double share = umbra_was_given(node, "size")    ? share_of(node, "size", axis, from[axis])
                   : umbra_was_given(node, "scale") ? umbra_number_of(node, "scale", axis)
                   : umbra_was_given(node, "fit")
                       ? fmin(share_of(node, "fit", X, from[X]), share_of(node, "fit", Y, from[Y]))
                       : sides[isnan(sides[axis]) ? 1 - axis : axis];
    return from[axis] * fmin(share, most);
}

/* The filter's radius, in pixels of the coarser of the source and the result. */
static double lobes_of(const umbra_node *node)
{
    filter chosen = (filter)umbra_choice_of(node, "filter");
    return chosen == LANCZOS ? 3 : chosen == CUBIC ? 2 : 1;
}

static umbra_status infer_resize(umbra_node *node)
{
    UMBRA_TRY(check_sizing(node));
    umbra_image_shape source = umbra_source_of(node)->type.shape;
    uint32_t size[2], limit = umbra_traits_of(node)->info.max_image_size;
    const double from[] = {source.width, source.height};
    for (int axis = X; axis <= Y; axis++) {
        double length = node->dst      ? (axis == X ? node->width : node->height)
                        : source.width ? fmax(round(wanted_length(node, from, axis)), 1)
                                       : umbra_number_of(node, "size", axis);
        if (length > limit && length > from[axis] && umbra_source_of(node)->kind != UMBRA_PLANNED)
            return UMBRA_UNSUPPORTED("a side of %.0f is past the device's limit of %u pixels",
                                     length, limit);
        size[axis] = (uint32_t)length;
    }
    node->width = size[X];
    node->height = size[Y];
    /* A filter's negative lobes overshoot. */
    node->results->type.range.is_certain &= lobes_of(node) == 1;
    return UMBRA_OK;
}

static double needed_resolution(const umbra_node *node)
{
    umbra_image_shape source = umbra_source_of(node)->type.shape;
    return umbra_choice_of(node, "filter") == NEAREST
               ? 1
               : fmax((double)node->width / source.width, (double)node->height / source.height);
}

/* A side of the original picture, if the image was loaded at a lower resolution. */
static uint32_t full_side(const umbra_image *image, int axis)
{
    const umbra_planned_image *planned = umbra_planned(image);
    return planned->coarseness ? planned->full_size[axis]
           : axis == X         ? image->type.shape.width
                               : image->type.shape.height;
}

static ratio ratio_of(const umbra_call *call, const umbra_image *source)
{
    uint32_t coarseness = UMBRA_MAX(umbra_planned(source)->coarseness, 1);
    return (ratio){{full_side(source, X), full_side(source, Y)},
                   {call->width * coarseness, call->height * coarseness}};
}

static double scale_of(ratio sizes, int axis)
{
    return (double)sizes.from[axis] / sizes.to[axis];
}

/* One pass. It scales only the axes on which `sizes.from` and `sizes.to` differ. */
typedef struct step {
    const char *path;
    ratio sizes;
    bool is_last;
    umbra_arg args[8];
} step;

static umbra_status lower_step(const umbra_call *call, const step *pass, umbra_image **image)
{
    enum { SHARED = 5 };
    umbra_footprint footprint = {0};
    double size[] = {call->width, call->height};
    for (int axis = X; axis <= Y; axis++) {
        double scale = footprint.to_source[axis][axis] = scale_of(pass->sizes, axis);
        footprint.reach[axis] = scale == 1 ? 0 : lobes_of(call->node) * fmax(scale, 1) + 1;
        if (scale == 1)
            size[axis] = axis == X ? (*image)->type.shape.width : (*image)->type.shape.height;
    }
    umbra_arg args[SHARED + UMBRA_COUNT(pass->args)] = {
        UMBRA_IMAGE("src", *image), UMBRA_NUMBERS("size", size[X], size[Y]),
        umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
        umbra_forward_option(call->node, UMBRA_OPTION_EDGE),
        umbra_dst_arg(pass->is_last ? call->dst : NULL)};
    memcpy(args + SHARED, pass->args, sizeof pass->args);
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){pass->path, .footprint = &footprint}, args,
                                 UMBRA_COUNT(args), image));
    if (*image != call->dst)
        (*image)->type.range.is_certain &= lobes_of(call->node) == 1;
    return UMBRA_OK;
}

static bool has_unit_source(const umbra_node *node)
{
    const umbra_type *type = &umbra_source_of(node)->type;
    return umbra_is_unit(type) && type->range.is_certain;
}

/* The constants of resize_shrink.glsl. */
typedef struct shrinking {
    uint32_t across, down, texel_rows, quads;
} shrinking;

/* There are few widths of tile, as each needs its own shader, and the other constants follow from
 * the width and the number of taps. They are zeros if two passes are faster, or if the scale is
 * outside the range that one pass supports. */
static shrinking shrinking_for(const umbra_node *node, ratio sizes)
{
    enum { FEW_TEXEL_ROWS = 96 };
    static const uint32_t widths[] = {112, 80, 56, 40, 28, 24, 16, 10};
    const double scale[] = {scale_of(sizes, X), scale_of(sizes, Y)};
    double least = fmin(scale[X], scale[Y]), most = fmax(scale[X], scale[Y]),
           window = 2 * lobes_of(node);
    /* The shader relies on each row of the result starting on a later texel than the row before,
     * even after rounding. */
    for (size_t i = 0; least > 1.001 && most <= 3 * least && i < UMBRA_COUNT(widths); i++) {
        double limit = (UMBRA_GROUP_THREADS - 2) / (widths[i] - 1 + window);
        uint32_t down = (31 + window) * limit + 2 <= FEW_TEXEL_ROWS ? 32 : 16;
        if (most <= limit)
            return (shrinking){widths[i], down, (uint32_t)ceil((down - 1 + window) * limit) + 2,
                               (uint32_t)ceil(window * most / 4)};
    }
    return (shrinking){0};
}

/* The arguments of every pass that weights its samples with the filter. */
#define FILTER_ARGS(call, sizes)                             \
    UMBRA_NUMBERS("from", (sizes).from[X], (sizes).from[Y]), \
        UMBRA_NUMBERS("to", (sizes).to[X], (sizes).to[Y]),   \
        UMBRA_NUMBER("FILTER", umbra_choice_of((call)->node, "filter"))

static umbra_status lower_shrink(const umbra_call *call, ratio sizes, shrinking how,
                                 umbra_image **image)
{
    return lower_step(
        call,
        &(step){"geometry/parts/resize_shrink.glsl",
                sizes,
                true,
                {FILTER_ARGS(call, sizes), UMBRA_NUMBER("ACROSS", how.across),
                 UMBRA_NUMBER("DOWN", how.down), UMBRA_NUMBER("TEXEL_ROWS", how.texel_rows),
                 UMBRA_NUMBER("QUADS", how.quads),
                 UMBRA_BOOLEAN("IS_UNIT", has_unit_source(call->node))}},
        image);
}

/* A filter of two taps is limited by its stores, which are faster in square tiles. */
static umbra_status lower_enlarge(const umbra_call *call, ratio sizes, umbra_image **image)
{
    bool is_light = lobes_of(call->node) == 1;
    return lower_step(call,
                      &(step){"geometry/parts/resize_enlarge.glsl",
                              sizes,
                              true,
                              {FILTER_ARGS(call, sizes), UMBRA_NUMBER("WIDE", is_light ? 32 : 128),
                               UMBRA_NUMBER("DOWN", is_light ? 8 : 32),
                               UMBRA_BOOLEAN("IS_UNIT", has_unit_source(call->node))}},
                      image);
}

/* A thumbnail has too few pixels to fill a GPU, so each then gets a thread of its own. */
static uint32_t lines_a_thread(const umbra_call *call, ratio sizes, int axis,
                               umbra_image_shape source)
{
    enum { LEAST_SCALE = 8, FEW_PIXELS = 1 << 18 };
    double scale = scale_of(sizes, axis);
    return umbra_costs_of(call->node)->needs_many_workgroups && !umbra_is_general(call) &&
                   scale > LEAST_SCALE && (double)source.width * source.height / scale < FEW_PIXELS
               ? 1
               : 4;
}

static umbra_status lower_axis(const umbra_call *call, ratio sizes, int axis, bool is_first,
                               umbra_image **image)
{
    bool is_last = !is_first || (scale_of(sizes, 1 - axis) == 1 && !umbra_is_general(call));
    sizes.to[1 - axis] = sizes.from[1 - axis];
    return lower_step(
        call,
        &(step){"geometry/parts/resize_axis.glsl",
                sizes,
                is_last,
                {FILTER_ARGS(call, sizes), UMBRA_NUMBER("AXIS", axis),
                 UMBRA_NUMBER("LINES", lines_a_thread(call, sizes, axis, (*image)->type.shape)),
                 UMBRA_BOOLEAN("PREMULTIPLIES", is_first),
                 UMBRA_BOOLEAN("UNPREMULTIPLIES", is_last),
                 UMBRA_BOOLEAN("IS_UNIT", has_unit_source(call->node) && !umbra_is_general(call))}},
        image);
}

static bool is_whole_block(ratio sizes, int axis)
{
    return sizes.from[axis] % sizes.to[axis] == 0 && scale_of(sizes, axis) <= LARGEST_BLOCK;
}

/* Scales the image until it covers the result, and crops it. Only the pixels that are kept are
 * computed. */
static umbra_status cover(const umbra_call *call, umbra_image **image)
{
    const double from[] = {full_side(*image, X), full_side(*image, Y)};
    double scale = fmax(call->width / from[X], call->height / from[Y]);
    const double size[] = {round(scale * from[X]), round(scale * from[Y])};
    int anchor = umbra_choice_of(call->node, "anchor"), column = anchor % 3, row = anchor / 3;
    umbra_arg alpha = umbra_forward_option(call->node, UMBRA_OPTION_ALPHA);
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "geometry/resize.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("src", *image),
                                            UMBRA_NUMBERS("size", size[X], size[Y]), alpha,
                                            umbra_forward(call->node, "filter", "filter"),
                                            umbra_forward_option(call->node, UMBRA_OPTION_EDGE)),
                                 image));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "geometry/crop.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), alpha, umbra_dst_arg(call->dst),
                   UMBRA_NUMBERS("from", floor((size[X] - call->width) * column / 2),
                                 floor((size[Y] - call->height) * row / 2)),
                   UMBRA_NUMBERS("size", call->width, call->height)),
        image);
}

/* A resize has three general paths: a copy, an enlargement along both axes, and any other
 * scaling. */
static umbra_status warm_up(const umbra_call *call, umbra_image *source)
{
    for (uint32_t more = 0; umbra_is_warming_up(call) && more < 3; more++) {
        uint32_t width = source->type.shape.width + (more > 0),
                 height = source->type.shape.height + (more > 1);
        umbra_arg dst;
        UMBRA_TRY(umbra_resized_dst(call, width, height, &dst));
        UMBRA_TRY(umbra_warm_up(
            call, UMBRA_ARGS(UMBRA_IMAGE("src", source), dst, UMBRA_NUMBERS("size", width, height),
                             {.name = "scale"}, {.name = "fit"}, {.name = "width"},
                             {.name = "height"}, {.name = "enlarge"})));
    }
    return UMBRA_OK;
}

static umbra_status lower_axes(const umbra_call *call, ratio sizes, int first, umbra_image **image)
{
    UMBRA_TRY(lower_axis(call, sizes, first, true, image));
    return lower_axis(call, sizes, 1 - first, false, image);
}

static umbra_status resize(const umbra_call *call, umbra_image **image)
{
    UMBRA_TRY(umbra_image_of(call, "src", image));
    if (umbra_was_given(call->node, "cover"))
        return cover(call, image);
    UMBRA_TRY(warm_up(call, *image));
    ratio sizes = ratio_of(call, *image);
    const double scale[] = {scale_of(sizes, X), scale_of(sizes, Y)};
    filter chosen = (filter)umbra_choice_of(call->node, "filter");

    if (scale[X] == 1 && scale[Y] == 1)
        return umbra_assign(call, call->dst, image);
    if (chosen == NEAREST)
        return lower_step(
            call, &(step){"geometry/parts/resize_nearest.glsl", sizes, .is_last = true}, image);
    if (umbra_is_general(call))
        return lower_axes(call, sizes, scale[X] < 1 && scale[Y] < 1 ? X : Y, image);
    if (chosen == AREA && is_whole_block(sizes, X) && is_whole_block(sizes, Y))
        return lower_step(call,
                          &(step){"geometry/parts/resize_blocks.glsl",
                                  sizes,
                                  true,
                                  {UMBRA_NUMBERS("BLOCK", scale[X], scale[Y])}},
                          image);
    bool shares = umbra_costs_of(call->node)->has_fast_shared_memory;
    shrinking how = shrinking_for(call->node, sizes);
    if (shares && how.across)
        return lower_shrink(call, sizes, how, image);
    if (shares && scale[X] < 1 && scale[Y] < 1)
        return lower_enlarge(call, sizes, image);
    if (scale[X] == 1 || scale[Y] == 1)
        return lower_axis(call, sizes, scale[X] == 1 ? Y : X, true, image);
    /* The intermediate image should be small. Near a tie, the larger pass should go down
     * columns. */
    return lower_axes(call, sizes, scale[X] * (scale[Y] > 1 ? 0.75 : 1.25) < scale[Y] ? Y : X,
                      image);
}

const umbra_kernel_class umbra_composite_resize = {
    .infer = infer_resize, .lower = resize, .needed_resolution = needed_resolution};
