#include "composites/move.h"

#include "composites/stretch.h"

/* An image that is placed far away is simply invisible, so only a distant pivot can cause visible
 * rounding errors. */
static double travel_of(const umbra_node *node, umbra_placing placing)
{
    if (umbra_source_of(node)->type.shape.width)
        return fmax(fabs(placing.pivot[X]), fabs(placing.pivot[Y]));
    return fmax(fmax(fabs(placing.at[X]), fabs(placing.pivot[X] * placing.scale[X])),
                fmax(fabs(placing.at[Y]), fabs(placing.pivot[Y] * placing.scale[Y])));
}

umbra_status umbra_check_move(umbra_node *node, umbra_placing placing)
{
    double travel = travel_of(node, placing) +
                    node->travel * fmax(fabs(placing.scale[X]), fabs(placing.scale[Y]));
    node->travel = umbra_is_sized(umbra_source_of(node)) ? 0 : (float)travel;
    return umbra_check_travel(travel);
}

umbra_status umbra_move_source(const umbra_call *call, umbra_placing placing, umbra_image **out)
{
    matrix back =
        then(turning(-placing.angle), scaling(1 / placing.scale[X], 1 / placing.scale[Y]));
    double least = fmin(fabs(placing.scale[X]), fabs(placing.scale[Y]));
    umbra_image *positions;
    UMBRA_TRY(umbra_positions(call, "geometry/parts/place_position.glsl",
                              UMBRA_ARGS(UMBRA_NUMBERS("at", placing.at[X], placing.at[Y]),
                                         UMBRA_NUMBERS("pivot", placing.pivot[X], placing.pivot[Y]),
                                         UMBRA_NUMBERS("back", back.at[X][X], back.at[X][Y],
                                                       back.at[Y][X], back.at[Y][Y]),
                                         UMBRA_NUMBER("step", 1 / least)),
                              &positions));
    for (int axis = X; axis <= Y; axis++)
        umbra_planned(positions)->step[axis] /= (float)fabs(placing.scale[axis]);
    if (umbra_stretched_samples(call->node, placing.scale) > 1)
        return umbra_stretch_source(call, positions, placing.scale, out);
    UMBRA_TRY(umbra_source_at(call, positions, out));
    if ((*out)->type.meaning != UMBRA_DISTANCE)
        return UMBRA_OK;
    return umbra_lower_helper(call, &(umbra_helper){.path = "geometry/parts/scale_distance.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("field", *out), UMBRA_NUMBER("factor", least)),
                              out);
}
