#include "composites/position.h"

#include <string.h>

umbra_status umbra_positions(const umbra_call *call, const char *path, const umbra_arg *args,
                             size_t count, umbra_image **out)
{
    umbra_arg sized[8] = {UMBRA_NUMBERS("size", call->width, call->height)};
    memcpy(sized + 1, args, count * sizeof *args);
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = path, .is_evaluated = true}, sized,
                                 count + 1, out));
    const float *before = call->position ? umbra_planned(call->position)->step : (float[]){1, 1};
    float *step = umbra_planned(*out)->step;
    step[X] = step[Y] = fmaxf(before[X], before[Y]);
    return UMBRA_OK;
}

umbra_status umbra_check_travel(double pixels)
{
    if (pixels <= UMBRA_FURTHEST_POSITION)
        return UMBRA_OK;
    return UMBRA_UNSUPPORTED(
        "it reaches %.0f pixels from the origin of 'src', and positions are only "
        "accurate up to the limit of %d: use coordinates nearer to 0, or a noise's `origin`",
        pixels, UMBRA_FURTHEST_POSITION);
}

/* The anchors are listed in reading order. */
double umbra_anchored_start(const umbra_node *node, int axis, double length)
{
    int anchor = umbra_choice_of(node, "anchor");
    double margin = umbra_number_of(node, "margin", axis),
           room = (axis == X ? node->width : node->height) - length;
    const double starts[] = {margin, length > 0 ? floor(room / 2) : room / 2, room - margin};
    return starts[axis == X ? anchor % 3 : anchor / 3];
}
