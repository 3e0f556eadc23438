/* Chooses the shaders for a table of weights: a sampling kernel that can fuse, one or two passes of
 * a tile kernel, or the FFT. An image of weights always uses the FFT. */
#include "composites/convolve_fft.h"
#include "composites/weights.h"

#include <string.h>

/* In each iteration, the tile kernel applies a run of this many weights from one column. */
enum { RUN = 16, VECTORS = RUN / 4 };

/* A plain float sum of this many products is still accurate to half of a 16-bit level. */
enum { MOST_PLAIN_TAPS = 256 };

enum { LONGEST_NEAR_SIDE = 7, LONGEST_SEPARABLE_NEAR_SIDE = 9, LEAST_TAPS_FOR_TWO_PASSES = 40 };

/* NULL if the weights are a table. */
static umbra_image *weight_image_of(const umbra_node *node)
{
    umbra_arg weights = umbra_forward(node, "weights", NULL);
    return weights.type == UMBRA_ARG_IMAGE ? weights.as.image : NULL;
}

static umbra_status infer_convolve(umbra_node *node)
{
    umbra_arena arena = {0};
    umbra_status status = weight_image_of(node)
                              ? umbra_check_weight_image(node, weight_image_of(node))
                              : umbra_read_weights(node, &arena, &(umbra_weights){0});
    umbra_arena_free(&arena);
    return status == UMBRA_OK ? umbra_keep_size(node) : status;
}

/* Builds a List with an item of VECTORS vectors for each run. Each column is padded with zeros to a
 * whole number of runs. */
static umbra_status list_runs(const umbra_weights *table, umbra_arena *arena, umbra_arg *out)
{
    size_t padded = umbra_round_up(table->height, RUN), count = table->width * padded / RUN;
    double *numbers = umbra_arena_take(arena, count * RUN * sizeof *numbers);
    umbra_arg *runs = umbra_arena_take(arena, (1 + VECTORS) * count * sizeof *runs);
    if (!numbers || !runs)
        return UMBRA_NO_MEMORY();
    for (size_t i = 0; i < table->width * table->height; i++)
        numbers[i % table->width * padded + i / table->width] = table->by_rows[i];
    umbra_arg *vectors = runs + count;
    for (size_t i = 0; i < VECTORS * count; i++)
        vectors[i] = (umbra_arg){NULL, UMBRA_ARG_NUMBERS, 4, {.numbers = numbers + 4 * i}};
    for (size_t i = 0; i < count; i++)
        runs[i] = (umbra_arg){NULL, UMBRA_ARG_ITEMS, VECTORS, {.items = vectors + VECTORS * i}};
    *out = (umbra_arg){"weights", UMBRA_ARG_ITEMS, count, {.items = runs}};
    return UMBRA_OK;
}

static umbra_footprint footprint_of(const umbra_weights *table)
{
    return umbra_footprint_within((double)(table->width >> 1), (double)(table->height >> 1));
}

static umbra_status lower_columns(const umbra_call *call, umbra_arena *arena,
                                  const umbra_weights *table, umbra_image *dst, umbra_image **image)
{
    umbra_arg runs;
    UMBRA_TRY(list_runs(table, arena, &runs));
    umbra_footprint footprint = footprint_of(table);
    /* The shader for a large table with weights of both signs works for any other table too. */
    bool is_general = umbra_is_general(call);
    bool is_large = is_general || table->width * table->height > MOST_PLAIN_TAPS;
    size_t taps = is_general ? RUN : UMBRA_MIN(table->height, RUN);
    /* With a taller window, more rows for each thread share more reads, if the device has enough
     * registers. */
    bool is_short = table->height <= 4 || is_large || !umbra_holds_bytes(*image) ||
                    !umbra_costs_of(call->node)->has_many_registers;
    /* SwiftShader takes many seconds to compile a whole run for eight rows. */
    bool is_slow = !umbra_costs_of(call->node)->gains_from_unrolling && taps > 12;
    uint32_t rows = is_slow ? 4 : is_short ? 8 : table->height <= 8 ? 12 : 16;
    return umbra_lower_helper(
        call, &(umbra_helper){"filter/parts/convolve_columns.glsl", .footprint = &footprint},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                   runs, UMBRA_NUMBERS("window", (double)table->width, (double)table->height),
                   UMBRA_NUMBER("total", table->total), UMBRA_NUMBER("TAPS", (double)taps),
                   UMBRA_NUMBER("ROWS", rows), UMBRA_BOOLEAN("KEEPS_ALPHA", table->total == 0),
                   UMBRA_BOOLEAN("IS_POSITIVE", table->is_positive && !is_general),
                   UMBRA_BOOLEAN("IS_SMALL", table->width <= 3 && taps <= 3),
                   UMBRA_BOOLEAN("IS_LARGE", is_large),
                   umbra_forward_option(call->node, UMBRA_OPTION_EDGE), umbra_dst_arg(dst)),
        image);
}

static umbra_arg matrix_arg(const char *name, const double *numbers)
{
    return (umbra_arg){name, UMBRA_ARG_NUMBERS, 16, {.numbers = numbers}};
}

/* `factors` are the table's row and column, or NULL. */
static umbra_status lower_near(const umbra_call *call, const umbra_weights *table,
                               const umbra_weights *factors, umbra_image *dst, umbra_image **image)
{
    double numbers[4 * 16] = {0};
    if (factors) {
        memcpy(numbers, factors[0].by_rows, table->width * sizeof *numbers);
        memcpy(numbers + 16, factors[1].by_rows, table->height * sizeof *numbers);
    } else {
        memcpy(numbers, table->by_rows, table->width * table->height * sizeof *numbers);
    }
    umbra_footprint footprint = footprint_of(table);
    return umbra_lower_helper(
        call, &(umbra_helper){"filter/parts/convolve_near.glsl", .footprint = &footprint},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), matrix_arg("first", numbers),
                   matrix_arg("second", numbers + 16), matrix_arg("third", numbers + 32),
                   matrix_arg("fourth", numbers + 48), UMBRA_NUMBER("total", table->total),
                   UMBRA_NUMBER("ACROSS", (double)table->width),
                   UMBRA_NUMBER("DOWN", (double)table->height),
                   UMBRA_NUMBER("reach", (double)(UMBRA_MAX(table->width, table->height) >> 1)),
                   UMBRA_BOOLEAN("ARE_SEPARABLE", factors != NULL),
                   UMBRA_BOOLEAN("HAS_ZEROS", table->has_zeros),
                   UMBRA_BOOLEAN("IS_COLOR", !umbra_is_plain_field(*image) &&
                                                 call->node->alpha != UMBRA_ALPHA_DATA),
                   umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                   umbra_forward_option(call->node, UMBRA_OPTION_EDGE), umbra_dst_arg(dst)),
        image);
}

static umbra_status lower_fft(const umbra_call *call, umbra_arena *arena,
                              const umbra_weights *table, umbra_image **image)
{
    umbra_arg runs;
    umbra_image *weights;
    UMBRA_TRY(list_runs(table, arena, &runs));
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/parts/convolve_fft_table.glsl"},
        UMBRA_ARGS(runs, UMBRA_NUMBERS("size", (double)table->width, (double)table->height)),
        &weights));
    return umbra_convolve_by_fft(call, weights, false, image);
}

/* General shaders differ only in whether the weights add up to 0. */
static umbra_status warm_up_totals(const umbra_call *call)
{
    for (int total = 0; total <= 1; total++)
        UMBRA_TRY(umbra_warm_up(call, UMBRA_ARGS(UMBRA_NUMBERS("weights", total))));
    return UMBRA_OK;
}

/* With weights of both signs, filtering a colour with alpha is not a plain weighted sum, so it
 * cannot be split into two passes. */
static umbra_status lower_table(const umbra_call *call, umbra_arena *arena, umbra_image *dst,
                                umbra_image **image)
{
    umbra_weights table, factors[2] = {{0}};
    UMBRA_TRY(umbra_read_weights(call->node, arena, &table));
    UMBRA_TRY(warm_up_totals(call));
    if (umbra_is_general(call))
        return lower_columns(call, arena, &table, dst, image);
    if (umbra_is_plain_field(*image) || call->node->alpha == UMBRA_ALPHA_DATA || table.is_positive)
        UMBRA_TRY(umbra_separate_weights(&table, arena, &factors[0], &factors[1]));
    bool separates = factors[0].width > 0;
    size_t side = UMBRA_MAX(table.width, table.height);
    if (umbra_costs_of(call->node)->gains_from_unrolling &&
        (separates ? side <= LONGEST_SEPARABLE_NEAR_SIDE
                   : umbra_is_plain_field(*image) && side <= LONGEST_NEAR_SIDE))
        return lower_near(call, &table, separates ? factors : NULL, dst, image);
    if (!separates &&
        umbra_fft_is_faster(call->node, (uint32_t)table.width, (uint32_t)table.height))
        return lower_fft(call, arena, &table, image);
    if (!separates || table.width * table.height < LEAST_TAPS_FOR_TWO_PASSES)
        return lower_columns(call, arena, &table, dst, image);
    UMBRA_TRY(lower_columns(call, arena, &factors[0], NULL, image));
    return lower_columns(call, arena, &factors[1], dst, image);
}

static umbra_status lower_image(const umbra_call *call, umbra_image **image)
{
    umbra_image *weights;
    UMBRA_TRY(umbra_image_of(call, "weights", &weights));
    return umbra_convolve_by_fft(call, weights, umbra_number_of(call->node, "normalize", 0) != 0,
                                 image);
}

static umbra_status convolve(const umbra_call *call, umbra_image **out)
{
    bool has_bias = umbra_was_given(call->node, "bias");
    UMBRA_TRY(umbra_image_of(call, "src", out));
    umbra_arena arena = {0};
    umbra_status status = weight_image_of(call->node)
                              ? lower_image(call, out)
                              : lower_table(call, &arena, has_bias ? NULL : call->dst, out);
    umbra_arena_free(&arena);
    UMBRA_TRY(status);
    if (!has_bias)
        return umbra_deliver(call, out);
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/parts/convolve_bias.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), umbra_forward(call->node, "bias", "bias"),
                   umbra_forward_option(call->node, UMBRA_OPTION_ALPHA), umbra_dst_arg(call->dst)),
        out);
}

const umbra_kernel_class umbra_composite_convolve = {.infer = infer_convolve, .lower = convolve};
