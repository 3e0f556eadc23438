/* `tile`, `around` and `mirror`. Each pixel lies in one copy's cell, and the neighbouring copies
 * may reach into it. For a distance, the result is the nearest of all those copies. For a colour,
 * the pixel's own copy is composited over its neighbours. Any other field uses only its own
 * copy. */
#include "composites/position.h"

typedef umbra_status (*copy_position)(const umbra_call *call, int copy, umbra_image **out);

static uint32_t copies_that_count(const umbra_node *node, uint32_t all)
{
    return umbra_is_field(node->results) && node->results->type.meaning != UMBRA_DISTANCE ? 1 : all;
}

static umbra_status repeat(const umbra_call *call, uint32_t copies, copy_position position_of,
                           umbra_image **out)
{
    const umbra_helper join = {.path = umbra_is_field(call->node->results)
                                           ? "geometry/parts/nearer.glsl"
                                           : "geometry/parts/over.glsl"};
    for (uint32_t i = 0; i < copies; i++) {
        umbra_image *positions, *copy;
        UMBRA_TRY(position_of(call, (int)i, &positions));
        UMBRA_TRY(umbra_source_at(call, positions, i ? &copy : out));
        if (i)
            UMBRA_TRY(umbra_lower_helper(
                call, &join, UMBRA_ARGS(UMBRA_IMAGE("a", *out), UMBRA_IMAGE("b", copy)), out));
    }
    return umbra_deliver(call, out);
}

/* 0, 1, -1, 2, -2 and so on. */
static int nth_nearest(int copy)
{
    return copy % 2 ? (copy + 1) / 2 : -copy / 2;
}

static double cell_side(const umbra_node *node, int axis)
{
    umbra_image_shape source = umbra_source_of(node)->type.shape;
    return umbra_was_given(node, "cell") ? umbra_number_of(node, "cell", axis)
           : axis == X                   ? source.width
                                         : source.height;
}

static bool tiles_pixels(const umbra_node *node)
{
    return umbra_source_of(node)->type.shape.width && node->results->type.meaning != UMBRA_DISTANCE;
}

static umbra_status infer_tile(umbra_node *node)
{
    node->copies = tiles_pixels(node) ? 1 : copies_that_count(node, 9);
    return cell_side(node, X) > 0
               ? UMBRA_OK
               : UMBRA_BAD_ARGUMENT("missing argument 'cell', as 'src' has no size");
}

static umbra_status tile_position(const umbra_call *call, int copy, umbra_image **out)
{
    return umbra_positions(
        call, "geometry/parts/tile_position.glsl",
        UMBRA_ARGS(UMBRA_NUMBERS("cell", cell_side(call->node, X), cell_side(call->node, Y)),
                   umbra_forward(call->node, "offset", "offset"),
                   UMBRA_NUMBERS("neighbour", nth_nearest(copy % 3), nth_nearest(copy / 3))),
        out);
}

/* An image is cut or padded to its cell, and then wraps, so that filtering leaves no seam. */
static umbra_status tile(const umbra_call *call, umbra_image **out)
{
    if (!tiles_pixels(call->node))
        return repeat(call, copies_that_count(call->node, 9), tile_position, out);
    umbra_image *positions;
    double width = ceil(cell_side(call->node, X)), height = ceil(cell_side(call->node, Y));
    UMBRA_TRY(umbra_image_of(call, "src", out));
    if (width != (*out)->type.shape.width || height != (*out)->type.shape.height ||
        umbra_is_general(call))
        UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "geometry/crop.glsl"},
                                     UMBRA_ARGS(UMBRA_IMAGE("src", *out),
                                                UMBRA_NUMBERS("size", width, height),
                                                UMBRA_TEXT("edge", "clear")),
                                     out));
    UMBRA_TRY(tile_position(call, 0, &positions));
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "geometry/parts/resample.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), UMBRA_IMAGE("position", positions),
                   UMBRA_TEXT("edge", "wrap"), UMBRA_NUMBERS("size", call->width, call->height)),
        out));
    return umbra_deliver(call, out);
}

static uint32_t copies_around(const umbra_node *node)
{
    return copies_that_count(node, (uint32_t)umbra_number_of(node, "count", 0));
}

static umbra_status infer_around(umbra_node *node)
{
    node->copies = copies_around(node);
    return UMBRA_OK;
}

static umbra_status around_position(const umbra_call *call, int copy, umbra_image **out)
{
    return umbra_positions(
        call, "geometry/parts/around_position.glsl",
        UMBRA_ARGS(umbra_forward(call->node, "center", "center"),
                   UMBRA_NUMBER("wedge", 360 / umbra_number_of(call->node, "count", 0)),
                   UMBRA_NUMBER("neighbour", nth_nearest(copy))),
        out);
}

static umbra_status around(const umbra_call *call, umbra_image **out)
{
    UMBRA_TRY(UMBRA_WARM_UP_FOR(call, "count", 2));
    return repeat(call, copies_around(call->node), around_position, out);
}

static umbra_status infer_mirror(umbra_node *node)
{
    node->copies = copies_that_count(node, 2);
    return UMBRA_OK;
}

static umbra_status mirror_position(const umbra_call *call, int copy, umbra_image **out)
{
    matrix turn = turning(umbra_number_of(call->node, "angle", 0));
    double side = copy ? -1 : 1;
    return umbra_positions(
        call, "geometry/parts/mirror_position.glsl",
        UMBRA_ARGS(umbra_forward(call->node, "center", "center"),
                   UMBRA_NUMBERS("normal", side * turn.at[X][X], side * turn.at[X][Y])),
        out);
}

static umbra_status mirror(const umbra_call *call, umbra_image **out)
{
    return repeat(call, copies_that_count(call->node, 2), mirror_position, out);
}

const umbra_kernel_class umbra_composite_tile = {
    .infer = infer_tile, .lower = tile, .sizes_inputs = true, .is_endless = true};
const umbra_kernel_class umbra_composite_around = {
    .infer = infer_around, .lower = around, .sizes_inputs = true, .is_endless = true};
const umbra_kernel_class umbra_composite_mirror = {
    .infer = infer_mirror, .lower = mirror, .sizes_inputs = true, .is_endless = true};
