/* OpenCV's lens model, as one sampling pass. */
#include "composites/composite.h"

#include <math.h>

enum { X, Y };
enum { K1, K2, P1, P2, K3, K4, K5, K6, COEFFICIENTS };

typedef struct lens {
    double k[COEFFICIENTS], focal[2], center[2];
} lens;

static umbra_status read_lens(const umbra_node *node, lens *out)
{
    umbra_arg k = umbra_forward(node, "k", "k");
    size_t count = umbra_is_sequence(&k) ? k.count : 1;
    *out = (lens){0};
    for (size_t i = 0; i < UMBRA_MAX(count, 1); i++) {
        umbra_arg item = umbra_is_sequence(&k) && count ? umbra_item_of(&k, i) : k;
        if (count > COEFFICIENTS || item.type != UMBRA_ARG_NUMBER ||
            !(fabs(item.as.number) <= 1e30))
            return UMBRA_MISMATCH("k", &k, "a finite number, or a list of up to %d", COEFFICIENTS);
        out->k[i] = item.as.number;
    }
    const double size[] = {node->width, node->height};
    for (int axis = X; axis <= Y; axis++) {
        out->focal[axis] = umbra_was_given(node, "focal") ? umbra_number_of(node, "focal", axis)
                                                          : hypot(size[X], size[Y]) / 2;
        out->center[axis] = umbra_was_given(node, "center") ? umbra_number_of(node, "center", axis)
                                                            : size[axis] / 2;
    }
    return UMBRA_OK;
}

static umbra_status infer_undistort(umbra_node *node)
{
    UMBRA_TRY(read_lens(node, &(lens){0}));
    return umbra_keep_size(node);
}

/* The furthest that any pixel moves, in focal lengths. It is infinite if the model has a pole. */
static double furthest_move(const umbra_call *call, const lens *of)
{
    enum { SAMPLES = 256 };
    const double *k = of->k;
    double radial = 0,
           corner = hypot(fmax(of->center[X], call->width - of->center[X]) / of->focal[X],
                          fmax(of->center[Y], call->height - of->center[Y]) / of->focal[Y]);
    for (int i = 1; i <= SAMPLES; i++) {
        double radius = corner * i / SAMPLES, square = radius * radius;
        double above = 1 + square * (k[K1] + square * (k[K2] + square * k[K3])),
               below = 1 + square * (k[K4] + square * (k[K5] + square * k[K6]));
        radial = fmax(radial, below > 0 ? radius * fabs(above / below - 1) : INFINITY);
    }
    /* The factor covers what lies between the samples. */
    return 1.05 * radial + 3 * (fabs(k[P1]) + fabs(k[P2])) * corner * corner;
}

static umbra_status undistort(const umbra_call *call, umbra_image **out)
{
    lens of;
    UMBRA_TRY(read_lens(call->node, &of));
    UMBRA_TRY(umbra_image_of(call, "src", out));
    double move = furthest_move(call, &of);
    umbra_footprint footprint = umbra_footprint_within(fmin(move * of.focal[X], 1e9) + 2,
                                                       fmin(move * of.focal[Y], 1e9) + 2);
    return umbra_lower_helper(
        call, &(umbra_helper){"photo/parts/undistort_sample.glsl", .footprint = &footprint},
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), UMBRA_NUMBERS("above", of.k[K1], of.k[K2], of.k[K3]),
                   UMBRA_NUMBERS("below", of.k[K4], of.k[K5], of.k[K6]),
                   UMBRA_NUMBERS("tangential", of.k[P1], of.k[P2]),
                   UMBRA_NUMBERS("focal", of.focal[X], of.focal[Y]),
                   UMBRA_NUMBERS("center", of.center[X], of.center[Y]),
                   umbra_edge_or_clear(call->node),
                   umbra_forward_option(call->node, UMBRA_OPTION_FILTER),
                   umbra_forward_option(call->node, UMBRA_OPTION_ALPHA), umbra_dst_arg(call->dst)),
        out);
}

const umbra_kernel_class umbra_composite_undistort = {.infer = infer_undistort, .lower = undistort};
