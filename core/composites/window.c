/* A small rectangle is one sweep. Any other is a line along each axis in turn, and a long line is
 * its two ends and a shorter line over blocks of pixels, so the cost does not grow with it. */
#include "composites/window.h"

#include <math.h>
#include <stdio.h>

enum { X, Y };
enum { FEWEST_BLOCKS = 3 };

typedef struct line {
    umbra_gathering gather;
    int axis, first;
    uint32_t count, length; /* the pixels of a window, and of the result */
    double fraction;
    bool is_first, is_last, is_of_blocks;
} line;

/* How many results a thread makes, which is also a block's length. */
static uint32_t run_of(const umbra_call *call, line pass)
{
    uint32_t run = umbra_traits_of(call)->is_software ? 8 : 16;
    while (run > pass.count)
        run /= 2;
    return run;
}

static bool has_blocks(const umbra_call *call, line pass)
{
    return pass.count / run_of(call, pass) > FEWEST_BLOCKS;
}

static umbra_part part_for(const umbra_call *call, line pass, const char *path, char defines[192])
{
    snprintf(defines, 192,
             "const int GATHER = %d, AXIS = %d, RUN = %u;\nconst bool WEIGHS = bool(%d), "
             "UNWEIGHS = bool(%d), HAS_BLOCKS = bool(%d), HAS_FRACTION = bool(%d);\n",
             (int)pass.gather, pass.axis, run_of(call, pass), pass.is_first, pass.is_last,
             has_blocks(call, pass), pass.fraction > 0);
    umbra_part part = {.path = path, .defines = defines, .is_small = pass.is_of_blocks};
    umbra_shape_groups(call, pass.axis == Y ? 16 : UMBRA_NARROW_GROUP, &part);
    return part;
}

static umbra_status expand_blocks(const umbra_call *call, line pass, uint32_t blocks,
                                  umbra_image **image)
{
    char defines[192];
    double run = run_of(call, pass), size[] = {call->width, call->height};
    size[pass.axis] = blocks;
    pass.is_last = false;
    pass.is_of_blocks = true;
    pass.fraction = 0;
    umbra_part part = part_for(call, pass, "filter/parts/window_blocks.glsl", defines);
    umbra_footprint footprint = umbra_footprint_along(pass.axis, run, pass.first + run, run / 2);
    part.footprint = &footprint;
    return umbra_expand_part(call, &part,
                             UMBRA_ARGS(UMBRA_IMAGE("src", *image),
                                        UMBRA_NUMBER("first", pass.first + run),
                                        UMBRA_NUMBERS("size", size[X], size[Y]),
                                        umbra_forward_option(call, UMBRA_OPTION_ALPHA),
                                        umbra_forward_option(call, UMBRA_OPTION_EDGE)),
                             image);
}

/* NOLINTNEXTLINE(misc-no-recursion): each level is a run's length shorter */
static umbra_status expand_line(const umbra_call *call, line pass, umbra_image **image)
{
    uint32_t run = run_of(call, pass);
    umbra_image *middles = *image;
    if (has_blocks(call, pass)) {
        line shorter = {pass.gather, pass.axis, .count = pass.count / run - 1,
                        .length = (uint32_t)umbra_divide_up(pass.length, run),
                        .is_of_blocks = true};
        UMBRA_TRY(expand_blocks(call, pass, shorter.length + shorter.count - 1, &middles));
        UMBRA_TRY(expand_line(call, shorter, &middles));
    }
    char defines[192];
    double half = (pass.count - 1) / 2.0, size[] = {call->width, call->height};
    size[pass.axis] = pass.length;
    umbra_footprint ends = umbra_footprint_along(pass.axis, 1, pass.first + half,
                                                 half + pass.fraction),
                    middle = umbra_footprint_along(pass.axis, 1.0 / run, 0, 0);
    umbra_part part = part_for(call, pass, "filter/parts/window_line.glsl", defines);
    part.tile[pass.axis] *= run;
    part.footprint = &ends;
    part.last_footprint = has_blocks(call, pass) ? &middle : NULL;
    return umbra_expand_part(
        call, &part,
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_IMAGE("middles", middles),
                   UMBRA_NUMBER("first", pass.first), UMBRA_NUMBER("count", pass.count),
                   UMBRA_NUMBER("fraction", pass.fraction), UMBRA_NUMBERS("size", size[X], size[Y]),
                   umbra_forward_option(call, UMBRA_OPTION_ALPHA),
                   umbra_forward_option(call, UMBRA_OPTION_EDGE),
                   umbra_dst_arg(pass.is_last ? call->dst : NULL)),
        image);
}

static umbra_status expand_sweep(const umbra_call *call, umbra_rectangle window,
                                 umbra_image **image)
{
    const double *radius = window.radius;
    umbra_footprint footprint = umbra_footprint_within(ceil(radius[X]), ceil(radius[Y]));
    char defines[192];
    snprintf(defines, sizeof defines,
             "const int GATHER = %d;\nconst ivec2 REACH = ivec2(%d, %d), WHOLE = ivec2(%d, %d);\n"
             "const bool WEIGHS = true, UNWEIGHS = bool(%d);\n",
             (int)window.gather, (int)ceil(radius[X]), (int)ceil(radius[Y]), (int)radius[X],
             (int)radius[Y], window.is_result);
    umbra_part part = umbra_sweep("filter/parts/window_sweep.glsl", defines, &footprint);
    return umbra_expand_part(call, &part,
                             UMBRA_ARGS(UMBRA_IMAGE("src", *image),
                                        UMBRA_NUMBERS("radius", radius[X], radius[Y]),
                                        umbra_forward_option(call, UMBRA_OPTION_ALPHA),
                                        umbra_forward_option(call, UMBRA_OPTION_EDGE),
                                        umbra_dst_arg(window.is_result ? call->dst : NULL)),
                             image);
}

umbra_status umbra_gather_rectangle(const umbra_call *call, umbra_rectangle window,
                                    umbra_image **image)
{
    const double *radius = window.radius;
    if (radius[X] == 0 && radius[Y] == 0 && window.is_result)
        return umbra_assign(call, call->dst, image);
    if (!umbra_traits_of(call)->is_software && fmax(radius[X], radius[Y]) <= UMBRA_MOST_SWEPT_REACH)
        return expand_sweep(call, window, image);
    for (int axis = X; axis <= Y; axis++) {
        int whole = (int)radius[axis];
        line pass = {window.gather,
                     axis,
                     -whole,
                     (uint32_t)(2 * whole + 1),
                     axis == X ? call->width : call->height,
                     radius[axis] - whole,
                     .is_first = axis == X || radius[X] == 0,
                     .is_last = window.is_result && (axis == Y || radius[Y] == 0)};
        if (radius[axis] > 0)
            UMBRA_TRY(expand_line(call, pass, image));
    }
    return UMBRA_OK;
}

static umbra_status box_blur(const umbra_call *call, umbra_image **out)
{
    UMBRA_TRY(umbra_image_of(call, "src", out));
    umbra_rectangle window = {
        UMBRA_MEAN, {umbra_number_of(call, "radius", X), umbra_number_of(call, "radius", Y)}, true};
    return umbra_gather_rectangle(call, window, out);
}

const umbra_kernel_class umbra_composite_box_blur = {.shape = umbra_keep_size, .expand = box_blur};
