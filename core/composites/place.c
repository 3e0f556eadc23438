/* `place`: an endless value is evaluated at its new position, and any other value is resampled. */
#include "composites/move.h"
#include "composites/stretch.h"

static umbra_status infer_place(umbra_node *node)
{
    bool has_anchor = umbra_was_given(node, "anchor");
    if (has_anchor && (umbra_was_given(node, "at") || umbra_was_given(node, "pivot")))
        return UMBRA_BAD_ARGUMENT("takes 'at' and 'pivot', or 'anchor' and 'margin', not both");
    if (!has_anchor && umbra_was_given(node, "margin"))
        return UMBRA_BAD_ARGUMENT("'margin' needs an 'anchor' to measure from");
    if (fmin(fabs(umbra_number_of(node, "scale", X)), fabs(umbra_number_of(node, "scale", Y))) <
        1e-9)
        return UMBRA_BAD_ARGUMENT("'scale' flattens it to a line");
    umbra_placing placing = umbra_placing_of(node, node);
    node->copies = umbra_stretched_samples(node, placing.scale);
    return umbra_check_move(node, placing);
}

/* Anchors the bounding box of the rotated source. For an unsized source, it anchors the origin. */
static void anchor(const umbra_node *node, umbra_placing *placing)
{
    umbra_image_shape source = umbra_source_of(node)->type.shape;
    matrix forward = then(scaling(placing->scale[X], placing->scale[Y]), turning(placing->angle));
    for (int axis = X; axis <= Y; axis++) {
        double across = forward.at[X][axis] * source.width,
               down = forward.at[Y][axis] * source.height;
        placing->at[axis] = umbra_anchored_start(node, axis, fabs(across) + fabs(down)) -
                            fmin(across, 0) - fmin(down, 0);
    }
}

umbra_placing umbra_placing_of(const umbra_node *place, const umbra_node *framed)
{
    umbra_placing placing = {.angle = umbra_number_of(place, "angle", 0)};
    for (int axis = X; axis <= Y; axis++) {
        placing.at[axis] = umbra_number_of(place, "at", axis);
        placing.pivot[axis] = umbra_number_of(place, "pivot", axis);
        placing.scale[axis] = umbra_number_of(place, "scale", axis);
    }
    if (umbra_was_given(place, "anchor")) {
        umbra_node sized = *place;
        sized.width = framed->width;
        sized.height = framed->height;
        anchor(&sized, &placing);
    }
    return placing;
}

static umbra_status place(const umbra_call *call, umbra_image **out)
{
    /* An uneven scale takes several samples. */
    if (umbra_was_given(call->node, "scale") &&
        umbra_forward(call->node, "scale", NULL).type != UMBRA_ARG_NUMBER)
        for (int height = 1; height <= 2; height++)
            UMBRA_TRY(umbra_warm_up(call, UMBRA_ARGS(UMBRA_NUMBERS("scale", 1, height))));
    UMBRA_TRY(umbra_move_source(call, umbra_placing_of(call->node, call->node), out));
    return umbra_deliver(call, out);
}

umbra_status umbra_shrink_to(const umbra_call *call, const double size[2], umbra_image **image)
{
    if (size[X] == (*image)->type.shape.width && size[Y] == (*image)->type.shape.height &&
        !umbra_is_general(call))
        return UMBRA_OK;
    return umbra_lower_helper(call, &(umbra_helper){.path = "geometry/resize.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_TEXT("filter", "linear"),
                                         UMBRA_NUMBERS("size", size[X], size[Y]),
                                         call->node->edge == UMBRA_EDGE_WRAP
                                             ? UMBRA_TEXT("edge", "wrap")
                                             : (umbra_arg){0}),
                              image);
}

/* `share` is the fraction of its original size that the image has been shrunk to. If it is NULL,
 * each pixel takes a single sample. */
static umbra_status sample(const umbra_call *call, const double *share, const float step[2],
                           umbra_image **image)
{
    umbra_arg none = {0};
    return umbra_lower_helper(
        call,
        &(umbra_helper){.path = share ? "geometry/parts/sample_area.glsl"
                                      : "geometry/parts/sample_point.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), umbra_forward(call->node, "position", "position"),
                   umbra_forward_option(call->node, UMBRA_OPTION_EDGE),
                   UMBRA_NUMBERS("size", call->width, call->height),
                   share ? UMBRA_NUMBERS("share", share[X], share[Y]) : none,
                   share ? UMBRA_NUMBERS("step", step[X] * share[X], step[Y] * share[Y]) : none),
        image);
}

/* A distance field has no fine detail to alias, so it takes a single sample. */
static umbra_status resample(const umbra_call *call, umbra_image **out)
{
    const float *step = umbra_planned(umbra_forward(call->node, "position", NULL).as.image)->step;
    UMBRA_TRY(umbra_image_of(call, "src", out));
    if ((*out)->type.meaning == UMBRA_DISTANCE)
        return sample(call, NULL, step, out);
    const double from[] = {(*out)->type.shape.width, (*out)->type.shape.height};
    bool shrinks = umbra_shrinks(step);
    double to[2];
    for (int axis = X; axis <= Y; axis++)
        to[axis] = shrinks ? umbra_detail_needed(from[axis], step[axis]) : from[axis];
    UMBRA_TRY(umbra_shrink_to(call, to, out));
    const double share[] = {to[X] / from[X], to[Y] / from[Y]};
    if (umbra_is_warming_up(call))
        UMBRA_TRY(sample(call, shrinks ? NULL : share, step, &(umbra_image *){*out}));
    return sample(call, shrinks ? share : NULL, step, out);
}

const umbra_kernel_class umbra_composite_place = {
    .infer = infer_place, .lower = place, .sizes_inputs = true, .is_endless = true};
const umbra_kernel_class umbra_composite_resample = {.lower = resample};
