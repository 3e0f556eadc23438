/* Checks a table of weights, and lays it out in the runs that the shader takes a turn. */
#include "composites/composite.h"

#include <float.h>
#include <math.h>

enum { LONGEST_SIDE = 601, RUN = 16, VECTORS = RUN / 4 };

/* A plain float sum of this many products is still right to half of a 16-bit level. */
enum { MOST_PLAIN_TAPS = 256 };

typedef struct table {
    size_t width, height;
    size_t count;
    double *weights; /* by columns, each padded with zeros to whole runs */
    double total;
    bool is_positive; /* no weight is below 0, and some are above */
} table;

static bool is_list(const umbra_arg *arg)
{
    return arg->count && (arg->type == UMBRA_ARG_NUMBERS ||
                          (arg->type == UMBRA_ARG_ITEMS && !arg->as.items[0].name));
}

static bool has_rows(const umbra_arg *list)
{
    return list->type == UMBRA_ARG_ITEMS && is_list(&list->as.items[0]);
}

static umbra_status read_shape(const umbra_arg *list, table *out)
{
    if (!is_list(list))
        return UMBRA_MISMATCH("weights", list, "rows of numbers");
    out->width = has_rows(list) ? list->as.items[0].count : (size_t)sqrt((double)list->count);
    out->height = has_rows(list) ? list->count : out->width;
    out->count = out->width * umbra_round_up(out->height, RUN);
    if (!has_rows(list) && out->width * out->height != list->count)
        return UMBRA_MISMATCH("weights", list, "rows of numbers, or a square of them");
    if (out->width > LONGEST_SIDE || out->height > LONGEST_SIDE)
        return UMBRA_BAD_ARGUMENT("'weights' must be at most %d a side, got %zu x %zu",
                                  LONGEST_SIDE, out->width, out->height);
    return UMBRA_OK;
}

static umbra_status read_row(const umbra_arg *list, size_t y, table *out)
{
    const umbra_arg *row = has_rows(list) ? &list->as.items[y] : list;
    if (row != list && (!is_list(row) || row->count != out->width))
        return UMBRA_MISMATCH("weights", row, "rows that each have %zu numbers", out->width);
    for (size_t x = 0; x < out->width; x++) {
        umbra_arg weight = umbra_item_of(row, row == list ? y * out->width + x : x);
        if (weight.type != UMBRA_ARG_NUMBER || !(fabs(weight.as.number) <= FLT_MAX))
            return UMBRA_MISMATCH("weights", &weight, "finite numbers");
        out->weights[x * (out->count / out->width) + y] = weight.as.number;
    }
    return UMBRA_OK;
}

static umbra_status add_up(table *grid, bool normalizes)
{
    size_t count = grid->count;
    double magnitude = 0;
    for (size_t i = 0; i < count; i++) {
        grid->total += grid->weights[i];
        magnitude += fabs(grid->weights[i]);
    }
    /* Decimal fractions that are meant to cancel do not quite. */
    if (fabs(grid->total) <= 1e-6 * magnitude)
        grid->total = 0;
    grid->is_positive = grid->total > 0 && grid->total == magnitude;
    if (!normalizes)
        return UMBRA_OK;
    if (grid->total == 0)
        return UMBRA_BAD_ARGUMENT("cannot normalize 'weights' that add up to 0");
    for (size_t i = 0; i < count; i++)
        grid->weights[i] /= grid->total;
    grid->total = 1;
    return UMBRA_OK;
}

/* An item for each run, of vectors. */
static umbra_status list_runs(const table *grid, umbra_arena *arena, umbra_arg *out)
{
    size_t count = grid->count / RUN;
    umbra_arg *runs = umbra_arena_take(arena, (1 + VECTORS) * count * sizeof *runs);
    if (!runs)
        return UMBRA_NO_MEMORY();
    umbra_arg *vectors = runs + count;
    for (size_t i = 0; i < VECTORS * count; i++)
        vectors[i] = (umbra_arg){NULL, UMBRA_ARG_NUMBERS, 4, {.numbers = grid->weights + 4 * i}};
    for (size_t i = 0; i < count; i++)
        runs[i] = (umbra_arg){NULL, UMBRA_ARG_ITEMS, VECTORS, {.items = vectors + VECTORS * i}};
    *out = (umbra_arg){"weights", UMBRA_ARG_ITEMS, count, {.items = runs}};
    return UMBRA_OK;
}

static umbra_status read_table(const umbra_node *node, umbra_arena *arena, table *out)
{
    umbra_arg list = umbra_forward(node, "weights", "weights");
    UMBRA_TRY(read_shape(&list, out));
    out->weights = umbra_arena_take(arena, out->count * sizeof(double));
    if (!out->weights)
        return UMBRA_NO_MEMORY();
    for (size_t y = 0; y < out->height; y++)
        UMBRA_TRY(read_row(&list, y, out));
    return add_up(out, umbra_number_of(node, "normalize", 0) != 0);
}

static umbra_status infer_convolve(umbra_node *node)
{
    umbra_arena arena = {0};
    umbra_status status = read_table(node, &arena, &(table){0});
    umbra_arena_free(&arena);
    return status == UMBRA_OK ? umbra_keep_size(node) : status;
}

static umbra_status lower_table(const umbra_call *call, umbra_arena *arena, umbra_image **image)
{
    umbra_arg runs;
    table grid = {0};
    UMBRA_TRY(read_table(call->node, arena, &grid));
    UMBRA_TRY(list_runs(&grid, arena, &runs));

    umbra_footprint footprint =
        umbra_footprint_within((double)(grid.width >> 1), (double)(grid.height >> 1));
    UMBRA_TRY(umbra_image_of(call, "src", image));
    bool is_large = grid.width * grid.height > MOST_PLAIN_TAPS;
    bool has_bias = umbra_was_given(call->node, "bias");
    /* Taller windows share more, where there are the registers for it. */
    bool is_short = grid.height <= 4 || is_large || !umbra_holds_bytes(*image) ||
                    !umbra_costs_of(call->node)->has_many_registers;
    /* SwiftShader takes many seconds to compile a whole run for eight rows. */
    bool is_slow = !umbra_costs_of(call->node)->gains_from_unrolling && grid.height > 12;
    uint32_t rows = is_slow ? 4 : is_short ? 8 : grid.height <= 8 ? 12 : 16;
    umbra_helper part = {"filter/parts/convolve_columns.glsl", .footprint = &footprint};
    UMBRA_TRY(umbra_lower_helper(
        call, &part,
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                   runs, UMBRA_NUMBERS("window", (double)grid.width, (double)grid.height),
                   UMBRA_NUMBER("total", grid.total),
                   UMBRA_NUMBER("TAPS", (double)UMBRA_MIN(grid.height, RUN)),
                   UMBRA_NUMBER("ROWS", rows), UMBRA_BOOLEAN("KEEPS_ALPHA", grid.total == 0),
                   UMBRA_BOOLEAN("IS_POSITIVE", grid.is_positive),
                   UMBRA_BOOLEAN("IS_SMALL", grid.width <= 3 && grid.height <= 3),
                   UMBRA_BOOLEAN("IS_LARGE", is_large),
                   umbra_forward_option(call->node, UMBRA_OPTION_EDGE),
                   umbra_dst_arg(has_bias ? NULL : call->dst)),
        image));
    if (!has_bias)
        return UMBRA_OK;
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/parts/convolve_bias.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), umbra_forward(call->node, "bias", "bias"),
                   umbra_forward_option(call->node, UMBRA_OPTION_ALPHA), umbra_dst_arg(call->dst)),
        image);
}

static umbra_status convolve(const umbra_call *call, umbra_image **out)
{
    umbra_arena arena = {0};
    umbra_status status = lower_table(call, &arena, out);
    umbra_arena_free(&arena);
    return status;
}

const umbra_kernel_class umbra_composite_convolve = {.infer = infer_convolve, .lower = convolve};
