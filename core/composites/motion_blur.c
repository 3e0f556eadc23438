/* With one offset for the whole picture, the samples along the line give every pixel the same
 * weights. Those are summed here on the CPU, so that the shader reads each pixel of the line
 * once. */
#include "composites/composite.h"

#include <math.h>

enum { X, Y, RUN = 4 };

/* A sample adds to four pixels, so any run that it extends is among the last few. */
enum { RUNS_IN_USE = 8 };

/* The weights of a vertical run of pixels, and the List item that holds them. */
typedef struct run {
    double top[2], weights[RUN];
    umbra_arg parts[2];
} run;

typedef struct line {
    run *runs;
    size_t count;
} line;

static void add_weight(line *to, double x, double y, double weight)
{
    if (weight == 0)
        return;
    for (size_t back = 1; back <= UMBRA_MIN(to->count, RUNS_IN_USE); back++) {
        run *old = &to->runs[to->count - back];
        if (old->top[X] == x && y >= old->top[Y] && y < old->top[Y] + RUN) {
            old->weights[(int)(y - old->top[Y])] += weight;
            return;
        }
    }
    to->runs[to->count++] = (run){{x, y}, .weights = {weight}};
}

/* It takes the same samples as filter/parts/motion_samples.glsl, from the top down. */
static umbra_status list_runs(const double offset[2], umbra_arena *arena, umbra_arg *out)
{
    size_t samples = (size_t)fmax(ceil(hypot(offset[X], offset[Y]) - 1e-3), 1);
    line all = {.runs = umbra_arena_take(arena, 4 * samples * sizeof *all.runs)};
    umbra_arg *items = umbra_arena_take(arena, 4 * samples * sizeof *items);
    if (!all.runs || !items)
        return UMBRA_NO_MEMORY();
    for (size_t i = 0; i < samples; i++) {
        double share = (((double)i + 0.5) / (double)samples - 0.5) * copysign(1, offset[Y]);
        /* Rounding errors must not give a weight to the neighbours of a pixel's centre. */
        double x = round(share * offset[X] * 0x1p20) * 0x1p-20,
               y = round(share * offset[Y] * 0x1p20) * 0x1p-20;
        for (int down = 0; down < 2; down++) {
            for (int across = 0; across < 2; across++) {
                double column = floor(x) + across, row = floor(y) + down;
                add_weight(&all, column, row,
                           (1 - fabs(column - x)) * (1 - fabs(row - y)) / (double)samples);
            }
        }
    }
    for (size_t i = 0; i < all.count; i++) {
        run *own = &all.runs[i];
        own->parts[0] = (umbra_arg){NULL, UMBRA_ARG_NUMBERS, 2, {.numbers = own->top}};
        own->parts[1] = (umbra_arg){NULL, UMBRA_ARG_NUMBERS, RUN, {.numbers = own->weights}};
        items[i] = (umbra_arg){NULL, UMBRA_ARG_ITEMS, 2, {.items = own->parts}};
    }
    *out = (umbra_arg){"runs", UMBRA_ARG_ITEMS, all.count, {.items = items}};
    return UMBRA_OK;
}

static umbra_status lower_line(const umbra_call *call, umbra_arena *arena, umbra_image **image)
{
    const umbra_node *node = call->node;
    umbra_arg along = umbra_forward(node, "offset", "offset");
    umbra_helper helper = {"filter/parts/motion_samples.glsl", .is_evaluated = true};
    umbra_footprint footprint;
    bool has_runs = along.type != UMBRA_ARG_IMAGE && node->filter == UMBRA_FILTER_LINEAR;
    if (has_runs) {
        const double offset[] = {umbra_number_of(node, "offset", X),
                                 umbra_number_of(node, "offset", Y)};
        UMBRA_TRY(list_runs(offset, arena, &along));
        footprint = umbra_footprint_within(ceil(fabs(offset[X]) / 2), ceil(fabs(offset[Y]) / 2));
        helper.path = "filter/parts/motion_runs.glsl";
        helper.footprint = &footprint;
    }
    return umbra_lower_helper(
        call, &helper,
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), along,
                   UMBRA_NUMBERS("size", call->width, call->height),
                   has_runs ? (umbra_arg){0} : umbra_forward_option(node, UMBRA_OPTION_FILTER),
                   umbra_forward_option(node, UMBRA_OPTION_EDGE),
                   umbra_forward_option(node, UMBRA_OPTION_ALPHA), umbra_dst_arg(call->dst)),
        image);
}

static umbra_status motion_blur(const umbra_call *call, umbra_image **out)
{
    UMBRA_TRY(umbra_image_of(call, "src", out));
    umbra_arena arena = {0};
    umbra_status status = lower_line(call, &arena, out);
    umbra_arena_free(&arena);
    return status;
}

const umbra_kernel_class umbra_composite_motion_blur = {.lower = motion_blur};
