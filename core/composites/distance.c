/* The exact Euclidean distance transform. Rows are packed into bits, so that finding the nearest
 * site within a row takes a few instructions. Each pixel then searches its column for the best row.
 * That search runs first for a few pixels far apart, and then for those in between, eight times as
 * many at each level. */
#include "composites/composite.h"

enum { CELL_PIXELS = 32, FAN = 8, SEED_STRIDE = FAN * FAN * FAN };

/* Only wrapping matters. A pixel that a clamped or mirrored edge repeats is never nearer than its
 * original. */
static umbra_arg wrapping(const umbra_node *node)
{
    return node->edge == UMBRA_EDGE_WRAP ? UMBRA_TEXT("edge", "wrap") : (umbra_arg){0};
}

static umbra_status lower_cells(const umbra_call *call, umbra_image *mask, umbra_arg threshold,
                                bool inverted, umbra_image **out)
{
    static const umbra_helper pack = {.path = "sdf/parts/distance_pack.glsl"};
    static const umbra_helper link = {.path = "sdf/parts/distance_link.glsl"};
    uint32_t width = (uint32_t)umbra_divide_up(call->width, CELL_PIXELS);
    umbra_image *bits;
    UMBRA_TRY(umbra_scratch_layers(call, width, call->height, UMBRA_RGBA32F, &bits));
    UMBRA_TRY(umbra_scratch_layers(call, width, call->height, UMBRA_RGBA32F, out));
    UMBRA_TRY(umbra_lower_helper(call, &pack,
                                 UMBRA_ARGS(UMBRA_IMAGE("mask", mask), threshold,
                                            UMBRA_BOOLEAN("inverted", inverted),
                                            UMBRA_IMAGE("dst", bits)),
                                 NULL));
    return umbra_lower_helper(call, &link,
                              UMBRA_ARGS(UMBRA_IMAGE("cells", bits),
                                         UMBRA_NUMBER("width", call->width), wrapping(call->node),
                                         UMBRA_IMAGE("dst", *out)),
                              NULL);
}

/* A level has every `stride`th row, and the last. */
static double rows_at(const umbra_node *node, uint32_t stride)
{
    return (double)umbra_divide_up(node->height - 1, stride) + 1;
}

/* Computes the distance to the nearest site if `gives_distance` is set, and otherwise that site's
 * row. */
static umbra_status lower_search(const umbra_call *call, umbra_image *cells, bool gives_distance,
                                 umbra_image **out)
{
    static const umbra_helper seed = {.path = "sdf/parts/distance_seed.glsl"};
    static const umbra_helper refine = {.path = "sdf/parts/distance_refine.glsl"};
    int team = umbra_costs_of(call->node)->needs_many_workgroups ? FAN : 1;
    UMBRA_TRY(umbra_lower_helper(
        call, &seed,
        UMBRA_ARGS(UMBRA_IMAGE("cells", cells), UMBRA_NUMBER("stride", SEED_STRIDE),
                   UMBRA_NUMBER("TEAM", team), wrapping(call->node),
                   UMBRA_NUMBERS("size", call->width, rows_at(call->node, SEED_STRIDE))),
        out));
    for (uint32_t stride = SEED_STRIDE / FAN; stride > 0; stride /= FAN) {
        bool is_last = gives_distance && stride == 1;
        UMBRA_TRY(umbra_lower_helper(
            call, &refine,
            UMBRA_ARGS(
                UMBRA_IMAGE("cells", cells), UMBRA_IMAGE("coarse", *out), wrapping(call->node),
                UMBRA_NUMBER("stride", stride), UMBRA_BOOLEAN("is_last", is_last),
                UMBRA_NUMBER("TEAM", stride > 1 ? team : 1), UMBRA_NUMBER("LONG_BATCH", team),
                UMBRA_NUMBERS("size", call->width, rows_at(call->node, stride)),
                is_last ? umbra_dst_arg(call->dst) : (umbra_arg){0}),
            out));
    }
    return UMBRA_OK;
}

static umbra_status lower_signed(const umbra_call *call, umbra_image *mask, umbra_image **out)
{
    umbra_image *cells[2], *rows[2], *offsets;
    for (int inverted = 0; inverted < 2; inverted++) {
        UMBRA_TRY(lower_cells(call, mask, umbra_forward(call->node, "threshold", "threshold"),
                              inverted, &cells[inverted]));
        UMBRA_TRY(lower_search(call, cells[inverted], false, &rows[inverted]));
    }
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "sdf/parts/distance_offsets.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("mask", mask), wrapping(call->node),
                                            umbra_forward(call->node, "threshold", "threshold")),
                                 &offsets));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "sdf/parts/distance_sign.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("offsets", offsets), UMBRA_IMAGE("cells_in", cells[0]),
                   UMBRA_IMAGE("rows_in", rows[0]), UMBRA_IMAGE("cells_out", cells[1]),
                   UMBRA_IMAGE("rows_out", rows[1]),
                   umbra_forward_option(call->node, UMBRA_OPTION_EDGE), umbra_dst_arg(call->dst)),
        out);
}

static umbra_status distance(const umbra_call *call, umbra_image **out)
{
    umbra_image *mask, *cells;
    UMBRA_TRY(umbra_image_of(call, "mask", &mask));
    if (umbra_number_of(call->node, "signed", 0) != 0)
        return lower_signed(call, mask, out);
    UMBRA_TRY(lower_cells(call, mask, umbra_forward(call->node, "threshold", "threshold"), false,
                          &cells));
    return lower_search(call, cells, true, out);
}

/* The sites are the pixels whose alpha is above 0. */
static umbra_status bleed(const umbra_call *call, umbra_image **out)
{
    umbra_image *source, *alpha, *cells, *rows;
    UMBRA_TRY(umbra_image_of(call, "src", &source));
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "math/channel.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("src", source), UMBRA_TEXT("which", "a")),
                                 &alpha));
    UMBRA_TRY(lower_cells(call, alpha, UMBRA_NUMBER("threshold", 1e-37), false, &cells));
    UMBRA_TRY(lower_search(call, cells, false, &rows));
    return umbra_lower_helper(call, &(umbra_helper){.path = "material/parts/bleed_from.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("src", source), UMBRA_IMAGE("cells", cells),
                                         UMBRA_IMAGE("rows", rows), wrapping(call->node),
                                         umbra_dst_arg(call->dst)),
                              out);
}

const umbra_kernel_class umbra_composite_bleed = {
    .infer = umbra_keep_size, .lower = bleed, .layering = UMBRA_LAYER_BY_LAYER};
const umbra_kernel_class umbra_composite_distance = {
    .infer = umbra_keep_size, .lower = distance, .layering = UMBRA_LAYER_BY_LAYER};
