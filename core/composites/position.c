#include "composites/position.h"

#include <string.h>

umbra_status umbra_positions(const umbra_call *call, const char *path, const umbra_arg *args,
                             size_t count, umbra_image **out)
{
    umbra_arg sized[8] = {UMBRA_NUMBERS("size", call->width, call->height)};
    memcpy(sized + 1, args, count * sizeof *args);
    UMBRA_TRY(umbra_expand_part(call, &(umbra_part){.path = path, .is_evaluated = true}, sized,
                                count + 1, out));
    (*out)->step[X] = (*out)->step[Y] =
        call->position ? fmaxf(call->position->step[X], call->position->step[Y]) : 1;
    (*out)->travel = call->position ? call->position->travel : 0;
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
double umbra_anchored_start(const umbra_call *call, int axis, double length)
{
    int anchor = umbra_choice_of(call, "anchor");
    double margin = umbra_number_of(call, "margin", axis),
           room = (axis == X ? call->width : call->height) - length;
    const double starts[] = {margin, length > 0 ? floor(room / 2) : room / 2, room - margin};
    return starts[axis == X ? anchor % 3 : anchor / 3];
}
