#include "composites/stretch.h"

enum { DISTANCE_SAMPLES = 5, MOST_PAINT_SAMPLES = 8, MOST_VISITS = 256 };

/* The axis along which a pixel covers more of the source. */
static int squeezed_axis(const double scale[2])
{
    return fabs(scale[X]) < fabs(scale[Y]) ? X : Y;
}

static double ratio_of(const double scale[2])
{
    int axis = squeezed_axis(scale);
    return fabs(scale[!axis] / scale[axis]);
}

/* Whether an unsized value contains a painted shape. A value that is too large to search is assumed
 * to contain one. */
/* NOLINTNEXTLINE(misc-no-recursion): `visits` bounds the depth */
static bool paints_shape(const umbra_image *value, int *visits)
{
    if (value->kind != UMBRA_RESULT || value->type.shape.width)
        return false;
    if (++*visits > MOST_VISITS)
        return true;
    const umbra_signature *signature = &value->node->program->signature;
    for (size_t i = 0; i < signature->info.param_count; i++) {
        const umbra_image *input = umbra_image_in(value->node->given[i]);
        if (input &&
            ((signature->paints && signature->params[i].is_shape) || paints_shape(input, visits)))
            return true;
    }
    return false;
}

uint32_t umbra_stretched_samples(const umbra_node *node, const double scale[2])
{
    double ratio = ratio_of(scale);
    if (ratio == 1)
        return 1;
    if (node->results->type.meaning == UMBRA_DISTANCE)
        return DISTANCE_SAMPLES;
    return paints_shape(umbra_source_of(node), &(int){0})
               ? (uint32_t)fmin(ceil(ratio), MOST_PAINT_SAMPLES)
               : 1;
}

/* Evaluates the source at the positions that the helper kernel at `path` derives from
 * `positions`. */
static umbra_status source_beside(const umbra_call *call, const umbra_image *positions,
                                  const char *path, const umbra_arg *args, size_t count,
                                  umbra_image **out)
{
    umbra_image *moved;
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = path}, args, count, &moved));
    for (int axis = X; axis <= Y; axis++)
        umbra_planned(moved)->step[axis] = umbra_planned(positions)->step[axis];
    return umbra_source_at(call, moved, out);
}

/* Evaluates the source on both sides of each position along `axis`, at the distance that `field`
 * gives. */
static umbra_status probe(const umbra_call *call, umbra_image *positions, int axis,
                          umbra_image *field, double unit, umbra_image *out[2])
{
    for (int i = 0; i < 2; i++) {
        double direction[2] = {0, 0};
        direction[axis] = i ? 1 : -1;
        UMBRA_TRY(source_beside(call, positions, "geometry/parts/stretch_probe.glsl",
                                UMBRA_ARGS(UMBRA_IMAGE("position", positions),
                                           UMBRA_IMAGE("field", field), UMBRA_NUMBER("unit", unit),
                                           UMBRA_NUMBERS("direction", direction[X], direction[Y])),
                                &out[i]));
    }
    return UMBRA_OK;
}

static umbra_status stretch_distance(const umbra_call *call, umbra_image *positions,
                                     const double scale[2], umbra_image **out)
{
    int axis = squeezed_axis(scale);
    double least = fabs(scale[axis]);
    umbra_image *probes[2];
    UMBRA_TRY(umbra_source_at(call, positions, out));
    UMBRA_TRY(probe(call, positions, axis, *out, 1, probes));
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "geometry/parts/stretch_distance.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("field", *out), UMBRA_IMAGE("before", probes[0]),
                   UMBRA_IMAGE("after", probes[1]), UMBRA_IMAGE("position", positions),
                   UMBRA_NUMBER("least", least), UMBRA_NUMBER("most", fabs(scale[!axis]))),
        out));
    UMBRA_TRY(probe(call, positions, axis, *out, least, probes));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "geometry/parts/stretch_bound.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("field", *out), UMBRA_IMAGE("before", probes[0]),
                   UMBRA_IMAGE("after", probes[1]), UMBRA_IMAGE("position", positions),
                   UMBRA_NUMBER("least", least)),
        out);
}

/* A painted edge has the same width in every direction in the source. That width is chosen to suit
 * the stretched axis, and several samples side by side widen it to a pixel along the squeezed
 * axis. */
static umbra_status stretch_paint(const umbra_call *call, umbra_image *positions,
                                  const double scale[2], umbra_image **out)
{
    int axis = squeezed_axis(scale);
    uint32_t count = umbra_stretched_samples(call->node, scale);
    double ratio = ratio_of(scale), share = 1 / fmin(ratio, count);
    /* With this spacing the samples have the variance of a box one pixel wide. */
    double spacing = sqrt((1 - share * share) / (count * count - 1));
    umbra_planned(positions)->step[axis] *= (float)share;
    for (uint32_t i = 0; i < count; i++) {
        double offset[2] = {0, 0};
        umbra_image *sample;
        offset[axis] = spacing * (i - (count - 1) / 2.0);
        UMBRA_TRY(source_beside(call, positions, "geometry/parts/stretch_sample.glsl",
                                UMBRA_ARGS(UMBRA_IMAGE("position", positions),
                                           UMBRA_NUMBERS("offset", offset[X], offset[Y]),
                                           UMBRA_NUMBER("share", 1 / ratio)),
                                i ? &sample : out));
        if (i)
            UMBRA_TRY(umbra_lower_helper(
                call, &(umbra_helper){.path = "geometry/parts/stretch_mean.glsl"},
                UMBRA_ARGS(UMBRA_IMAGE("mean", *out), UMBRA_IMAGE("next", sample),
                           UMBRA_NUMBER("share", 1 / (i + 1.0))),
                out));
    }
    return UMBRA_OK;
}

umbra_status umbra_stretch_source(const umbra_call *call, umbra_image *positions,
                                  const double scale[2], umbra_image **out)
{
    return call->node->results->type.meaning == UMBRA_DISTANCE
               ? stretch_distance(call, positions, scale, out)
               : stretch_paint(call, positions, scale, out);
}
