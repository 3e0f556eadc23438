/* A small rectangle takes one separable pass. Any other takes a line along each axis in turn. A
 * long line is split into its two ends and a shorter line over blocks of pixels, so the cost does
 * not grow with its length. */
#include "composites/window.h"

#include <math.h>

enum { X, Y };
enum { FEWEST_BLOCKS = 3, MOST_NEAR_RADIUS = 2 };

typedef struct line {
    umbra_gathering gather;
    int axis, first;
    uint32_t count, length; /* the pixels in a window, and in the result, along the axis */
    double fraction;
    bool is_first, is_last, is_of_blocks;
} line;

/* How many results a thread makes, which is also a block's length. General shaders use only two
 * values. */
static uint32_t run_of(const umbra_call *call, line pass)
{
    uint32_t run = umbra_costs_of(call->node)->line_run;
    while (run > pass.count)
        run = umbra_is_general(call) ? 1 : run / 2;
    return run;
}

static bool has_blocks(const umbra_call *call, line pass)
{
    return pass.count / run_of(call, pass) > FEWEST_BLOCKS && !umbra_is_general(call);
}

static umbra_status lower_blocks(const umbra_call *call, line pass, uint32_t blocks,
                                 umbra_image **image)
{
    double run = run_of(call, pass), size[] = {call->width, call->height};
    size[pass.axis] = blocks;
    umbra_footprint footprint = umbra_footprint_along(pass.axis, run, pass.first + run, run / 2);
    umbra_helper helper = {"filter/parts/window_blocks.glsl", .footprint = &footprint};
    return umbra_lower_helper(
        call, &helper,
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_NUMBER("first", pass.first + run),
                   UMBRA_NUMBER("GATHER", pass.gather), UMBRA_NUMBER("AXIS", pass.axis),
                   UMBRA_NUMBER("RUN", run), UMBRA_BOOLEAN("PREMULTIPLIES", pass.is_first),
                   UMBRA_NUMBERS("size", size[X], size[Y]),
                   umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                   umbra_forward_option(call->node, UMBRA_OPTION_EDGE)),
        image);
}

/* NOLINTNEXTLINE(misc-no-recursion): each level is a run's length shorter */
static umbra_status lower_line(const umbra_call *call, line pass, umbra_image **image)
{
    uint32_t run = run_of(call, pass);
    umbra_image *middles = *image;
    if (has_blocks(call, pass)) {
        line shorter = {pass.gather, pass.axis, .count = pass.count / run - 1,
                        .length = (uint32_t)umbra_divide_up(pass.length, run),
                        .is_of_blocks = true};
        UMBRA_TRY(lower_blocks(call, pass, shorter.length + shorter.count - 1, &middles));
        UMBRA_TRY(lower_line(call, shorter, &middles));
    }
    double half = (pass.count - 1) / 2.0, size[] = {call->width, call->height};
    size[pass.axis] = pass.length;
    umbra_footprint ends = umbra_footprint_along(pass.axis, 1, pass.first + half,
                                                 half + pass.fraction),
                    middle = umbra_footprint_along(pass.axis, 1.0 / run, 0, 0);
    umbra_helper helper = {"filter/parts/window_line.glsl", .footprint = &ends,
                           .last_footprint = has_blocks(call, pass) ? &middle : NULL};
    return umbra_lower_helper(
        call, &helper,
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_IMAGE("middles", middles),
                   UMBRA_NUMBER("first", pass.first), UMBRA_NUMBER("count", pass.count),
                   UMBRA_NUMBER("GATHER", pass.gather), UMBRA_NUMBER("AXIS", pass.axis),
                   UMBRA_NUMBER("RUN", run), UMBRA_BOOLEAN("PREMULTIPLIES", pass.is_first),
                   UMBRA_BOOLEAN("UNPREMULTIPLIES", pass.is_last),
                   UMBRA_BOOLEAN("HAS_BLOCKS", has_blocks(call, pass)),
                   UMBRA_BOOLEAN("HAS_FRACTION", umbra_is_general(call) ? pass.gather == UMBRA_MEAN
                                                                        : pass.fraction > 0),
                   UMBRA_BOOLEAN("OF_BLOCKS", pass.is_of_blocks),
                   UMBRA_NUMBER("fraction", pass.fraction), UMBRA_NUMBERS("size", size[X], size[Y]),
                   umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                   umbra_forward_option(call->node, UMBRA_OPTION_EDGE),
                   umbra_dst_arg(pass.is_last ? call->dst : NULL)),
        image);
}

static umbra_status lower_separable(const umbra_call *call, umbra_rectangle window,
                                    umbra_image **image)
{
    const double *radius = window.radius;
    umbra_footprint footprint = umbra_footprint_within(ceil(radius[X]), ceil(radius[Y]));
    umbra_helper helper = {"filter/parts/window_separable.glsl", .footprint = &footprint};
    return umbra_lower_helper(call, &helper,
                              UMBRA_ARGS(UMBRA_IMAGE("src", *image),
                                         UMBRA_NUMBERS("radius", radius[X], radius[Y]),
                                         UMBRA_NUMBER("GATHER", window.gather),
                                         UMBRA_NUMBERS("REACH", ceil(radius[X]), ceil(radius[Y])),
                                         UMBRA_NUMBERS("WHOLE", floor(radius[X]), floor(radius[Y])),
                                         UMBRA_BOOLEAN("PREMULTIPLIES", true),
                                         UMBRA_BOOLEAN("UNPREMULTIPLIES", window.is_result),
                                         umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                                         umbra_forward_option(call->node, UMBRA_OPTION_EDGE),
                                         umbra_dst_arg(window.is_result ? call->dst : NULL)),
                              image);
}

static bool is_near(const umbra_call *call, umbra_rectangle window, umbra_image *image)
{
    const double *radius = window.radius;
    return umbra_costs_of(call->node)->gains_from_unrolling && umbra_is_plain_field(image) &&
           radius[X] == floor(radius[X]) && radius[Y] == floor(radius[Y]) &&
           fmax(radius[X], radius[Y]) <= MOST_NEAR_RADIUS;
}

static umbra_status lower_near(const umbra_call *call, umbra_rectangle window, umbra_image **image)
{
    const double *radius = window.radius;
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/parts/window_near.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_NUMBERS("RADIUS", radius[X], radius[Y]),
                   UMBRA_NUMBER("reach", fmax(radius[X], radius[Y])),
                   UMBRA_NUMBER("GATHER", window.gather), UMBRA_BOOLEAN("PREMULTIPLIES", true),
                   umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                   umbra_forward_option(call->node, UMBRA_OPTION_EDGE),
                   umbra_dst_arg(window.is_result ? call->dst : NULL)),
        image);
}

umbra_status umbra_gather_rectangle(const umbra_call *call, umbra_rectangle window,
                                    umbra_image **image)
{
    const double *radius = window.radius;
    if (radius[X] == 0 && radius[Y] == 0 && window.is_result)
        return umbra_assign(call, call->dst, image);
    const bool has_pass[] = {radius[X] > 0 || umbra_is_general(call),
                             radius[Y] > 0 || umbra_is_general(call)};
    if (umbra_costs_of(call->node)->has_fast_shared_memory && !umbra_is_general(call) &&
        fmax(radius[X], radius[Y]) <= UMBRA_MOST_SEPARABLE_REACH)
        return (is_near(call, window, *image) ? lower_near : lower_separable)(call, window, image);
    for (int axis = X; axis <= Y; axis++) {
        int whole = (int)radius[axis];
        line pass = {window.gather,
                     axis,
                     -whole,
                     (uint32_t)(2 * whole + 1),
                     axis == X ? call->width : call->height,
                     radius[axis] - whole,
                     .is_first = axis == X || !has_pass[X],
                     .is_last = window.is_result && (axis == Y || !has_pass[Y])};
        if (has_pass[axis])
            UMBRA_TRY(lower_line(call, pass, image));
    }
    return UMBRA_OK;
}

static umbra_status box_blur(const umbra_call *call, umbra_image **out)
{
    UMBRA_TRY(umbra_image_of(call, "src", out));
    UMBRA_TRY(UMBRA_WARM_UP_FOR(call, "radius", 0, 1, 100));
    umbra_rectangle window = {
        UMBRA_MEAN,
        {umbra_number_of(call->node, "radius", X), umbra_number_of(call->node, "radius", Y)},
        true};
    return umbra_gather_rectangle(call, window, out);
}

const umbra_kernel_class umbra_composite_box_blur = {.infer = umbra_keep_size, .lower = box_blur};
