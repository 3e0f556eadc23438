#include "composites/quad.h"

/* Twice the area of the triangle that a corner makes with its neighbours. Its sign is the direction
 * of the turn. */
static double turn_at(const umbra_quad *quad, int corner)
{
    const double *before = quad->at[(corner + 3) % 4], *own = quad->at[corner],
                 *after = quad->at[(corner + 1) % 4];
    return (own[X] - before[X]) * (after[Y] - own[Y]) - (own[Y] - before[Y]) * (after[X] - own[X]);
}

umbra_status umbra_read_quad(const umbra_node *node, const char *name, umbra_quad *out)
{
    umbra_arg list = umbra_forward(node, name, name);
    if (list.type == UMBRA_ARG_NONE)
        return UMBRA_OK;
    if (!umbra_is_sequence(&list) || list.count != 4)
        return UMBRA_MISMATCH(name, &list, "four corners, each {x, y}");
    for (int i = 0; i < 4; i++) {
        umbra_arg corner = umbra_item_of(&list, (size_t)i);
        if (!umbra_is_sequence(&corner) ||
            umbra_read_vector(NULL, name, &corner, 2, NULL) != UMBRA_OK)
            return UMBRA_MISMATCH(name, &corner, "four corners, each {x, y}");
        for (int axis = X; axis <= Y; axis++)
            out->at[i][axis] = umbra_item_of(&corner, (size_t)axis).as.number;
    }
    for (int i = 0; i < 4; i++)
        if (!(turn_at(out, i) * turn_at(out, 0) > 0))
            return UMBRA_BAD_ARGUMENT(
                "the corners of '%s' must go round a convex shape in order: top left, "
                "top right, bottom right, bottom left",
                name);
    return UMBRA_OK;
}

static double side(const umbra_quad *quad, int from, int to)
{
    return hypot(quad->at[to][X] - quad->at[from][X], quad->at[to][Y] - quad->at[from][Y]);
}

double umbra_quad_length(const umbra_quad *quad, int axis)
{
    return (axis == X ? side(quad, 0, 1) + side(quad, 3, 2) : side(quad, 0, 3) + side(quad, 1, 2)) /
           2;
}

/* A corner's w is proportional to the area of the triangle that the other three make. */
matrix umbra_square_to_quad(const umbra_quad *quad)
{
    const double(*at)[2] = quad->at;
    double right = turn_at(quad, 3) / turn_at(quad, 2), below = turn_at(quad, 1) / turn_at(quad, 2);
    return (matrix){{{right * at[1][X] - at[0][X], right * at[1][Y] - at[0][Y], right - 1},
                     {below * at[3][X] - at[0][X], below * at[3][Y] - at[0][Y], below - 1},
                     {at[0][X], at[0][Y], 1}}};
}
