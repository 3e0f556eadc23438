/* Gaussian blur. Two Gaussians in a row make one, and the result of the first is smooth enough to
 * store at a lower resolution. So each axis is downsampled with one Gaussian and upsampled with the
 * other, at about six taps a pixel whatever sigma is. The small image extends past the large one's
 * sides, so every edge mode stays exact. */
#include "composites/blur_varying.h"

#include <math.h>

/* Together these keep the worst error, over all images, inside 2/255. */
static const double least_sigma_a_step = 1.2, sigmas_of_reach = 3.15;

/* Below this, a neighbour's weight is lost in a float's rounding. */
static const double least_sigma = 0.17;

enum { X, Y, MOST_TAPS = 17 };

/* With a longer step, the borders would take up most of a workgroup that does both axes. */
enum { LONGEST_STEP_FOR_BOTH = 4 };

typedef struct gaussian {
    uint32_t step; /* the downsampling factor; 1 blurs at full resolution */
    uint32_t taps;
    double sigma; /* the sigma of each of the two passes */
    /* A general shader has both passes even with a step of 1. The first pass then only pads the
     * image. */
    bool is_general;
} gaussian;

typedef struct pass {
    bool shrinks;
    int axis;
    bool is_first, is_last;
} pass;

/* Only a few steps are used, so that few shaders are needed. Each is at most one and a half times
 * the one before. */
static uint32_t choose_step(double sigma)
{
    static const uint32_t small_steps[] = {1, 2, 3, 4, 6, 8, 12};
    uint32_t most = (uint32_t)(sigma / least_sigma_a_step), step = 1;
    for (size_t i = 0; i < UMBRA_COUNT(small_steps) && small_steps[i] <= most; i++)
        step = small_steps[i];
    return most >= 16 ? most / 8 * 8 : step;
}

static uint32_t choose_taps(double sigma, uint32_t step)
{
    double reach = sigmas_of_reach * sigma / step;
    if (step > 1)
        return reach <= 3 ? 6 : 8;
    return reach <= 2 ? 5 : reach <= 4 ? 9 : MOST_TAPS;
}

/* The result has no taps if sigma is too small to change anything. */
static gaussian make_gaussian(double sigma, bool is_general)
{
    uint32_t step = choose_step(sigma);
    if (sigma < least_sigma && !is_general)
        return (gaussian){0};
    sigma = fmax(sigma, least_sigma) / (step > 1 ? sqrt(2) : 1);
    return (gaussian){step, is_general ? MOST_TAPS : choose_taps(sigma, step), sigma, is_general};
}

static bool has_two_passes(const gaussian *blur)
{
    return blur->step > 1 || blur->is_general;
}

/* Divides the work: one thread makes `*run` pixels in each of `*cells` cells. A cell is the pixels
 * of one low-resolution sample. */
static void share_out(const gaussian *blur, pass what, uint32_t *run, uint32_t *cells)
{
    *run = *cells = 1;
    if (blur->is_general)
        return;
    *run = what.shrinks ? 1 : blur->step % 8 == 0 ? 8 : UMBRA_MIN(blur->step, 6);
    *cells = *run == 1 ? 8 : *run > 4 ? 1 : UMBRA_MAX((what.axis == Y ? 12 : 6) / *run, 2);
}

static umbra_footprint footprint_of(const gaussian *blur, pass what)
{
    double step = blur->step, lead = (blur->taps - 1) / 2.0;
    if (!has_two_passes(blur))
        return umbra_footprint_along(what.axis, 1, 0, lead);
    return what.shrinks ? umbra_footprint_along(what.axis, step, -lead * step, (lead + 0.5) * step)
                        : umbra_footprint_along(what.axis, 1 / step, lead, lead + 1);
}

/* Replaces `*image` by the result, which is `length` long on the pass's axis. */
static umbra_status lower_pass(const umbra_call *call, const gaussian *blur, pass what,
                               uint32_t length, umbra_image **image)
{
    uint32_t run, cells;
    share_out(blur, what, &run, &cells);
    umbra_footprint footprint = footprint_of(blur, what);
    umbra_helper helper = {what.shrinks ? "filter/parts/blur_shrink.glsl"
                                        : "filter/parts/blur_grow.glsl",
                           .footprint = &footprint};
    double size[] = {(*image)->type.shape.width, (*image)->type.shape.height};
    size[what.axis] = length;
    umbra_arg none = {.type = UMBRA_ARG_NONE};
    bool meets_edge = what.shrinks || !has_two_passes(blur);
    bool pairs_rows = what.shrinks && what.axis == Y && blur->step % 2 == 0 && !blur->is_general &&
                      umbra_costs_of(call->node)->pairs_wide_stores &&
                      umbra_format_pixel_bytes((*image)->type.shape.format) == sizeof(float[4]);
    double sigma = what.shrinks && blur->step == 1 ? least_sigma / 2 : blur->sigma;
    return umbra_lower_helper(
        call, &helper,
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                   UMBRA_NUMBER("sigma", sigma), UMBRA_NUMBER("step", blur->step),
                   UMBRA_NUMBER("AXIS", what.axis), UMBRA_NUMBER("TAPS", blur->taps),
                   pairs_rows ? UMBRA_NUMBER("PHASES", 2) : none, UMBRA_NUMBER("RUN", run),
                   UMBRA_NUMBER("CELLS", cells), UMBRA_BOOLEAN("PREMULTIPLIES", what.is_first),
                   UMBRA_BOOLEAN("UNPREMULTIPLIES", what.is_last),
                   what.shrinks ? none
                                : UMBRA_NUMBER("lead", has_two_passes(blur) ? 0 : blur->taps >> 1),
                   UMBRA_NUMBERS("size", size[X], size[Y]),
                   meets_edge ? umbra_forward_option(call->node, UMBRA_OPTION_EDGE) : none,
                   what.is_last ? umbra_dst_arg(call->dst) : none),
        image);
}

static uint32_t shrunk_length(const gaussian *blur, uint32_t length)
{
    return (uint32_t)umbra_divide_up(length, blur->step) + blur->taps - 1;
}

/* The two passes at full resolution go down columns, so that neighbouring threads read neighbouring
 * memory. An axis with no taps is skipped. */
static umbra_status lower_passes(const umbra_call *call, const gaussian blurs[2],
                                 umbra_image **image)
{
    const uint32_t size[] = {call->width, call->height};
    const pass order[] = {{true, .axis = Y}, {true, .axis = X}, {.axis = X}, {.axis = Y}};
    bool is_first = true;
    for (size_t i = 0; i < UMBRA_COUNT(order); i++) {
        pass what = order[i];
        const gaussian *blur = &blurs[what.axis];
        if (!blur->taps || (what.shrinks && !has_two_passes(blur)))
            continue;
        what.is_first = is_first;
        what.is_last = !what.shrinks && (what.axis == Y || !blurs[Y].taps);
        UMBRA_TRY(lower_pass(call, blur, what,
                             what.shrinks ? shrunk_length(blur, size[what.axis]) : size[what.axis],
                             image));
        is_first = false;
    }
    return UMBRA_OK;
}

static umbra_footprint footprint_of_both(const gaussian *blur, bool shrinks)
{
    umbra_footprint both = footprint_of(blur, (pass){.shrinks = shrinks, .axis = X});
    both.to_source[Y][Y] = both.to_source[X][X];
    both.to_source[Y][2] = both.to_source[X][2];
    both.reach[Y] = both.reach[X];
    return both;
}

static umbra_status lower_both(const umbra_call *call, const gaussian *blur, umbra_image **image)
{
    umbra_footprint shrinking = footprint_of_both(blur, true),
                    growing = footprint_of_both(blur, false);
    umbra_helper shrink = {"filter/parts/blur_shrink_both.glsl", .footprint = &shrinking},
                 grow = {"filter/parts/blur_grow_both.glsl", .footprint = &growing};
    umbra_arg step = UMBRA_NUMBER("STEP", blur->step), taps = UMBRA_NUMBER("TAPS", blur->taps);
    umbra_arg sigma = UMBRA_NUMBER("sigma", blur->sigma),
              alpha = umbra_forward_option(call->node, UMBRA_OPTION_ALPHA);
    UMBRA_TRY(umbra_lower_helper(call, &shrink,
                                 UMBRA_ARGS(UMBRA_IMAGE("src", *image), sigma, alpha, step, taps,
                                            umbra_forward_option(call->node, UMBRA_OPTION_EDGE),
                                            UMBRA_NUMBERS("size", shrunk_length(blur, call->width),
                                                          shrunk_length(blur, call->height))),
                                 image));
    return umbra_lower_helper(call, &grow,
                              UMBRA_ARGS(UMBRA_IMAGE("src", *image), sigma, alpha, step, taps,
                                         UMBRA_NUMBERS("size", call->width, call->height),
                                         umbra_dst_arg(call->dst)),
                              image);
}

static umbra_status lower_separable(const umbra_call *call, double sigma, umbra_image **image)
{
    int reach = (int)ceil(sigmas_of_reach * sigma - 0.5);
    umbra_footprint footprint = umbra_footprint_within(reach, reach);
    umbra_helper helper = {"filter/parts/blur_separable.glsl", .footprint = &footprint};
    return umbra_lower_helper(call, &helper,
                              UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_NUMBER("sigma", sigma),
                                         UMBRA_NUMBERS("REACH", reach, reach),
                                         umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                                         umbra_forward_option(call->node, UMBRA_OPTION_EDGE),
                                         umbra_dst_arg(call->dst)),
                              image);
}

static umbra_status blur(const umbra_call *call, umbra_image **out)
{
    UMBRA_TRY(umbra_image_of(call, "src", out));
    if (umbra_forward(call->node, "sigma", NULL).type == UMBRA_ARG_IMAGE)
        return umbra_blur_varying(call, out);
    const double sigma[] = {umbra_number_of(call->node, "sigma", X),
                            umbra_number_of(call->node, "sigma", Y)};
    UMBRA_TRY(UMBRA_WARM_UP_FOR(call, "sigma", 0, 1));
    if (fmax(sigma[X], sigma[Y]) < least_sigma)
        return umbra_assign(call, call->dst, out);
    const gaussian blurs[] = {make_gaussian(sigma[X], umbra_is_general(call)),
                              make_gaussian(sigma[Y], umbra_is_general(call))};
    if (!umbra_costs_of(call->node)->has_fast_shared_memory || umbra_is_general(call) ||
        blurs->step > LONGEST_STEP_FOR_BOTH || sigma[X] != sigma[Y])
        return lower_passes(call, blurs, out);
    return blurs->step > 1 ? lower_both(call, blurs, out) : lower_separable(call, sigma[X], out);
}

const umbra_kernel_class umbra_composite_blur = {.infer = umbra_keep_size, .lower = blur};
