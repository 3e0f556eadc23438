/* `rotate`, `transform` and `perspective`: resampling an image through a 3 x 3 matrix. */
#include "composites/canvas.h"
#include "composites/position.h"
#include "composites/quad.h"

#include <string.h>

/* The inverse times the determinant. */
static matrix adjugate(matrix m)
{
    matrix out;
    for (int column = X; column <= W; column++) {
        for (int row = X; row <= W; row++) {
            const double *a = m.at[(row + 1) % 3], *b = m.at[(row + 2) % 3];
            int next = (column + 1) % 3, last = (column + 2) % 3;
            out.at[column][row] = a[next] * b[last] - a[last] * b[next];
        }
    }
    return out;
}

/* Any multiple of a matrix is the same transform. This picks the one that gives the visible point
 * (x, y) a w of 1, because the shader treats a negative w as behind the viewer. */
static matrix facing(matrix forward, double x, double y)
{
    double w = then(moving(x, y), forward).at[W][W];
    for (int i = 0; i < 9 && w != 0; i++)
        forward.at[i / 3][i % 3] /= w;
    return forward;
}

static umbra_status invert(matrix forward, double out[9])
{
    matrix inverse = adjugate(forward);
    double determinant = then(forward, inverse).at[W][W];
    for (int i = 0; i < 9; i++) {
        out[i] = inverse.at[i / 3][i % 3] / determinant;
        if (!(fabs(out[i]) < 1e30))
            return UMBRA_BAD_ARGUMENT("'scale' or 'matrix' flattens the image to a line");
    }
    return UMBRA_OK;
}

/* The greatest magnification of the source along one of its axes, which is always at a corner. */
static double most_enlargement(matrix forward, umbra_image_shape source, int axis)
{
    double most = 0, first_w = forward.at[W][W];
    for (int corner = 0; corner < 4; corner++) {
        matrix there =
            then(moving(corner & 1 ? source.width : 0, corner & 2 ? source.height : 0), forward);
        const double *place = there.at[W], *step = there.at[axis];
        if (place[W] * first_w <= 0)
            return INFINITY;
        most = fmax(most, hypot(step[X] - place[X] / place[W] * step[W],
                                step[Y] - place[Y] / place[W] * step[W]) /
                              fabs(place[W]));
    }
    return most;
}

/* Shrinks the source to twice the detail that will show, so that a pixel takes few samples. */
static umbra_status shrink_first(const umbra_call *call, umbra_arg edge, matrix *forward,
                                 umbra_image **image)
{
    const double from[] = {(*image)->type.shape.width, (*image)->type.shape.height};
    double to[2];
    matrix back = moving(0, 0);
    for (int axis = X; axis <= Y; axis++) {
        double share = 2 * most_enlargement(*forward, (*image)->type.shape, axis);
        to[axis] = share < 0.5 ? fmax(ceil(from[axis] * share), 1) : from[axis];
        back.at[axis][axis] = from[axis] / to[axis];
    }
    if (to[X] == from[X] && to[Y] == from[Y] && !umbra_is_general(call))
        return UMBRA_OK;
    *forward = then(back, *forward);
    /* The projection pass produces a clear edge itself. */
    bool is_clear = strcmp(edge.as.text, "clear") == 0;
    return umbra_lower_helper(call, &(umbra_helper){.path = "geometry/resize.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_TEXT("filter", "linear"),
                                         UMBRA_NUMBERS("size", to[X], to[Y]),
                                         is_clear ? (umbra_arg){0} : edge,
                                         umbra_forward_option(call->node, UMBRA_OPTION_ALPHA)),
                              image);
}

static bool shrinks(const double to_source[9])
{
    double longest = fmax(hypot(to_source[0], to_source[1]), hypot(to_source[3], to_source[4]));
    return to_source[2] != 0 || to_source[5] != 0 || longest > fabs(to_source[8]) * (1 + 1e-6);
}

/* Whether pixel centres map to pixel centres, as with a quarter turn or a move by whole pixels. */
static bool lands_on_centres(const double to_source[9])
{
    bool lands = to_source[2] == 0 && to_source[5] == 0;
    for (int axis = X; axis <= Y; axis++) {
        double across = to_source[axis] / to_source[8], down = to_source[3 + axis] / to_source[8];
        double first = (across + down - 1) / 2 + to_source[6 + axis] / to_source[8];
        lands &= across == floor(across) && down == floor(down) && first == floor(first);
    }
    return lands && !shrinks(to_source);
}

static umbra_footprint footprint_of(const double to_source[9])
{
    umbra_footprint footprint = {0};
    for (int axis = X; axis <= Y; axis++) {
        for (int i = X; i <= W; i++)
            footprint.to_source[axis][i] = to_source[3 * i + axis] / to_source[8];
        footprint.reach[axis] =
            2 + fabs(footprint.to_source[axis][X]) + fabs(footprint.to_source[axis][Y]);
    }
    return footprint;
}

/* Whether a map that lands on centres only flips the whole image, or rotates it by quarter
 * turns. */
static bool is_whole_move(const umbra_call *call, const umbra_footprint *map,
                          umbra_image_shape source)
{
    bool moves =
        map->to_source[X][X] * map->to_source[Y][Y] != map->to_source[X][Y] * map->to_source[Y][X];
    for (int axis = X; axis <= Y; axis++) {
        const double *row = map->to_source[axis];
        double far = row[X] * call->width + row[Y] * call->height + row[W];
        moves &= fabs(row[X]) + fabs(row[Y]) == 1 && fmin(row[W], far) == 0 &&
                 fmax(row[W], far) == (axis == X ? source.width : source.height);
    }
    return moves;
}

static umbra_status project(const umbra_call *call, matrix forward, umbra_image **image)
{
    double inverse[9];
    bool smooths = call->node->filter != UMBRA_FILTER_NEAREST;
    umbra_arg to_source = {"to_source", UMBRA_ARG_NUMBERS, 9, {.numbers = inverse}};
    umbra_arg edge = call->node->options[UMBRA_OPTION_EDGE]
                         ? *call->node->options[UMBRA_OPTION_EDGE]
                         : UMBRA_TEXT("edge", "clear");
    if (smooths)
        UMBRA_TRY(shrink_first(call, edge, &forward, image));
    UMBRA_TRY(invert(forward, inverse));
    umbra_footprint footprint = footprint_of(inverse);
    bool takes_whole_pixels = lands_on_centres(inverse) && !umbra_is_general(call);
    if (takes_whole_pixels && is_whole_move(call, &footprint, (*image)->type.shape)) {
        footprint.reach[X] = footprint.reach[Y] = 0;
        footprint.is_move = true;
        return umbra_move_pixels(call, footprint, (umbra_arg){0}, (umbra_arg){0}, image);
    }
    bool is_affine = inverse[2] == 0 && inverse[5] == 0;
    return umbra_lower_helper(
        call,
        &(umbra_helper){.path = "geometry/parts/project.glsl",
                        .footprint = is_affine ? &footprint : NULL},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                   to_source, edge, UMBRA_BOOLEAN("shrinks", smooths && shrinks(inverse)),
                   UMBRA_NUMBERS("size", call->width, call->height),
                   takes_whole_pixels ? UMBRA_TEXT("filter", "nearest")
                                      : umbra_forward_option(call->node, UMBRA_OPTION_FILTER),
                   umbra_dst_arg(call->dst)),
        image);
}

/* Precision far from the image matters only with an edge mode that repeats it. */
static umbra_status check_projection(const umbra_node *node, matrix forward)
{
    double inverse[9];
    UMBRA_TRY(invert(forward, inverse));
    bool repeats = node->edge == UMBRA_EDGE_WRAP || node->edge == UMBRA_EDGE_MIRROR;
    return repeats && inverse[2] == 0 && inverse[5] == 0
               ? umbra_check_travel(fmax(fabs(inverse[6]), fabs(inverse[7])) / fabs(inverse[8]))
               : UMBRA_OK;
}

static umbra_status infer_rotate(umbra_node *node)
{
    matrix turn = turning(umbra_number_of(node, "angle", 0));
    const double source[] = {node->width, node->height};
    uint32_t *size[] = {&node->width, &node->height};
    for (int axis = X; source[X] && !node->dst && !node->options[UMBRA_OPTION_SIZE] && axis <= Y;
         axis++)
        *size[axis] = (uint32_t)ceil(fabs(turn.at[X][axis]) * source[X] +
                                     fabs(turn.at[Y][axis]) * source[Y] - 1e-3);
    return UMBRA_OK;
}

static umbra_status rotate(const umbra_call *call, umbra_image **out)
{
    UMBRA_TRY(umbra_image_of(call, "src", out));
    matrix forward = then(moving((*out)->type.shape.width / -2.0, (*out)->type.shape.height / -2.0),
                          turning(umbra_number_of(call->node, "angle", 0)));
    return project(call, then(forward, moving(call->width / 2.0, call->height / 2.0)), out);
}

static matrix read_matrix(const umbra_node *node)
{
    matrix out = moving(0, 0);
    /* A shader's columns are four numbers apart. */
    for (int i = 0; i < 9 && umbra_was_given(node, "matrix"); i++)
        out.at[i / 3][i % 3] = umbra_number_of(node, "matrix", i / 3 * 4 + i % 3);
    return out;
}

static matrix read_transform(const umbra_node *node, umbra_image_shape source)
{
    double pivot[] = {source.width / 2.0, source.height / 2.0};
    matrix back = moving(0, 0);
    for (int axis = X; axis <= Y; axis++) {
        if (umbra_was_given(node, "pivot"))
            pivot[axis] = umbra_number_of(node, "pivot", axis);
        back.at[W][axis] = pivot[axis] + umbra_number_of(node, "translate", axis);
    }
    matrix forward = then(moving(-pivot[X], -pivot[Y]), scaling(umbra_number_of(node, "scale", X),
                                                                umbra_number_of(node, "scale", Y)));
    forward = then(then(forward, turning(umbra_number_of(node, "angle", 0))), back);
    return facing(then(forward, read_matrix(node)), source.width / 2.0, source.height / 2.0);
}

static umbra_status infer_transform(umbra_node *node)
{
    umbra_image_shape source = umbra_source_of(node)->type.shape;
    return check_projection(node, read_transform(node, source));
}

static umbra_status transform(const umbra_call *call, umbra_image **out)
{
    UMBRA_TRY(umbra_image_of(call, "src", out));
    return project(call, read_transform(call->node, (*out)->type.shape), out);
}

static umbra_status read_perspective(const umbra_node *node, umbra_image_shape source, matrix *out)
{
    umbra_quad from = umbra_frame_quad(source.width, source.height);
    umbra_quad to = umbra_frame_quad(node->width, node->height);
    UMBRA_TRY(umbra_read_quad(node, "from", &from));
    UMBRA_TRY(umbra_read_quad(node, "to", &to));
    *out = facing(then(adjugate(umbra_square_to_quad(&from)), umbra_square_to_quad(&to)),
                  from.at[0][X], from.at[0][Y]);
    return UMBRA_OK;
}

static umbra_status infer_perspective(umbra_node *node)
{
    umbra_quad from = {0}, to;
    UMBRA_TRY(umbra_read_quad(node, "from", &from));
    UMBRA_TRY(umbra_read_quad(node, "to", &to));
    if (!umbra_was_given(node, "from") && !umbra_was_given(node, "to"))
        return UMBRA_BAD_ARGUMENT("needs the corners 'from', or 'to', or both");
    uint32_t *size[] = {&node->width, &node->height};
    for (int axis = X; !node->dst && axis <= Y; axis++) {
        if (umbra_was_given(node, "size"))
            *size[axis] = (uint32_t)umbra_number_of(node, "size", axis);
        else if (!umbra_was_given(node, "to"))
            *size[axis] = (uint32_t)fmin(fmax(round(umbra_quad_length(&from, axis)), 1), 1e9);
    }
    umbra_image_shape source = umbra_source_of(node)->type.shape;
    matrix forward;
    UMBRA_TRY(umbra_need_size(node));
    UMBRA_TRY(read_perspective(
        node, source.width ? source : (umbra_image_shape){node->width, .height = node->height},
        &forward));
    return check_projection(node, forward);
}

static umbra_status perspective(const umbra_call *call, umbra_image **out)
{
    UMBRA_TRY(umbra_image_of(call, "src", out));
    matrix forward;
    UMBRA_TRY(read_perspective(call->node, (*out)->type.shape, &forward));
    return project(call, forward, out);
}

const umbra_kernel_class umbra_composite_perspective = {.infer = infer_perspective,
                                                        .lower = perspective};
const umbra_kernel_class umbra_composite_rotate = {.infer = infer_rotate, .lower = rotate};
const umbra_kernel_class umbra_composite_transform = {.infer = infer_transform, .lower = transform};
