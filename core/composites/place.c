/* Putting a value somewhere. An endless one is evaluated there, and any other is resampled. */
#include "composites/move.h"
#include "composites/stretch.h"

static umbra_status shape_place(umbra_call *call)
{
    bool has_anchor = umbra_was_given(call, "anchor");
    if (has_anchor && (umbra_was_given(call, "at") || umbra_was_given(call, "pivot")))
        return UMBRA_BAD_ARGUMENT("takes 'at' and 'pivot', or 'anchor' and 'margin', not both");
    if (!has_anchor && umbra_was_given(call, "margin"))
        return UMBRA_BAD_ARGUMENT("'margin' needs an 'anchor' to count from");
    if (fmin(fabs(umbra_number_of(call, "scale", X)), fabs(umbra_number_of(call, "scale", Y))) <
        1e-9)
        return UMBRA_BAD_ARGUMENT("'scale' flattens it to a line");
    umbra_placing placing = umbra_placing_of(call, call);
    call->copies = umbra_stretched_samples(call, placing.scale);
    return umbra_check_travel(umbra_travel_of(call, placing));
}

/* Anchors the box round the turned source. That of an unsized one is its origin. */
static void anchor(const umbra_call *call, umbra_placing *placing)
{
    umbra_image_shape source = umbra_source_of(call)->shape;
    matrix forward = then(scaling(placing->scale[X], placing->scale[Y]), turning(placing->angle));
    for (int axis = X; axis <= Y; axis++) {
        double across = forward.at[X][axis] * source.width,
               down = forward.at[Y][axis] * source.height;
        placing->at[axis] = umbra_anchored_start(call, axis, fabs(across) + fabs(down)) -
                            fmin(across, 0) - fmin(down, 0);
    }
}

umbra_placing umbra_placing_of(const umbra_call *place, const umbra_call *framed)
{
    umbra_placing placing = {.angle = umbra_number_of(place, "angle", 0)};
    for (int axis = X; axis <= Y; axis++) {
        placing.at[axis] = umbra_number_of(place, "at", axis);
        placing.pivot[axis] = umbra_number_of(place, "pivot", axis);
        placing.scale[axis] = umbra_number_of(place, "scale", axis);
    }
    if (umbra_was_given(place, "anchor")) {
        umbra_call sized = *place;
        sized.width = framed->width;
        sized.height = framed->height;
        anchor(&sized, &placing);
    }
    return placing;
}

static umbra_status place(const umbra_call *call, umbra_image **out)
{
    UMBRA_TRY(umbra_move_source(call, umbra_placing_of(call, call), out));
    return call->dst ? umbra_assign(call, call->dst, out) : UMBRA_OK;
}

umbra_status umbra_shrink_to(const umbra_call *call, const double size[2], umbra_image **image)
{
    if (size[X] == (*image)->shape.width && size[Y] == (*image)->shape.height)
        return UMBRA_OK;
    return umbra_expand_part(
        call, &(umbra_part){.path = "geometry/resize.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_TEXT("filter", "linear"),
                   UMBRA_NUMBERS("size", size[X], size[Y]),
                   call->edge == UMBRA_EDGE_WRAP ? UMBRA_TEXT("edge", "wrap") : (umbra_arg){0}),
        image);
}

/* A distance has no detail to lose. */
static umbra_status resample(const umbra_call *call, umbra_image **out)
{
    const float *step = umbra_forward(call, "position", NULL).as.image->step;
    UMBRA_TRY(umbra_image_of(call, "src", out));
    const double from[] = {(*out)->shape.width, (*out)->shape.height};
    bool shrinks = umbra_shrinks(step) && (*out)->content != UMBRA_CONTENT_DISTANCE;
    double to[2];
    for (int axis = X; axis <= Y; axis++)
        to[axis] = shrinks ? umbra_detail_needed(from[axis], step[axis]) : from[axis];
    umbra_arg edge = umbra_forward_option(call, UMBRA_OPTION_EDGE), none = {0};
    UMBRA_TRY(umbra_shrink_to(call, to, out));
    const double share[] = {to[X] / from[X], to[Y] / from[Y]};
    return umbra_expand_part(
        call,
        &(umbra_part){.path = shrinks ? "geometry/parts/sample_area.glsl"
                                      : "geometry/parts/sample_point.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), umbra_forward(call, "position", "position"), edge,
                   UMBRA_NUMBERS("size", call->width, call->height),
                   shrinks ? UMBRA_NUMBERS("share", share[X], share[Y]) : none,
                   shrinks ? UMBRA_NUMBERS("step", step[X] * share[X], step[Y] * share[Y]) : none),
        out);
}

const umbra_kernel_class umbra_composite_place = {
    .shape = shape_place, .expand = place, .sizes_inputs = true, .is_endless = true};
const umbra_kernel_class umbra_composite_resample = {.expand = resample};
