#include "composites/weights.h"

#include <float.h>
#include <math.h>

enum { LONGEST_SIDE = 601 };

static bool is_list(const umbra_arg *arg)
{
    return arg->count && (arg->type == UMBRA_ARG_NUMBERS ||
                          (arg->type == UMBRA_ARG_ITEMS && !arg->as.items[0].name));
}

static bool has_rows(const umbra_arg *list)
{
    return list->type == UMBRA_ARG_ITEMS && is_list(&list->as.items[0]);
}

static umbra_status read_shape(const umbra_arg *list, umbra_weights *out)
{
    if (!is_list(list))
        return UMBRA_MISMATCH("weights", list, "rows of numbers");
    out->width = has_rows(list) ? list->as.items[0].count : (size_t)sqrt((double)list->count);
    out->height = has_rows(list) ? list->count : out->width;
    if (!has_rows(list) && out->width * out->height != list->count)
        return UMBRA_MISMATCH("weights", list, "rows of numbers, or a square of them");
    if (out->width > LONGEST_SIDE || out->height > LONGEST_SIDE)
        return UMBRA_BAD_ARGUMENT("'weights' must be at most %d a side, got %zu x %zu",
                                  LONGEST_SIDE, out->width, out->height);
    return UMBRA_OK;
}

static umbra_status read_row(const umbra_arg *list, size_t y, umbra_weights *out)
{
    const umbra_arg *row = has_rows(list) ? &list->as.items[y] : list;
    if (row != list && (!is_list(row) || row->count != out->width))
        return UMBRA_MISMATCH("weights", row, "rows that each have %zu numbers", out->width);
    for (size_t x = 0; x < out->width; x++) {
        umbra_arg weight = umbra_item_of(row, row == list ? y * out->width + x : x);
        if (weight.type != UMBRA_ARG_NUMBER || !(fabs(weight.as.number) <= FLT_MAX))
            return UMBRA_MISMATCH("weights", &weight, "finite numbers");
        out->by_rows[y * out->width + x] = weight.as.number;
    }
    return UMBRA_OK;
}

static void add_up(umbra_weights *table)
{
    double magnitude = 0;
    table->total = 0;
    for (size_t i = 0; i < table->width * table->height; i++) {
        table->total += table->by_rows[i];
        magnitude += fabs(table->by_rows[i]);
        table->has_zeros |= (float)table->by_rows[i] == 0;
    }
    /* Decimal fractions that are meant to cancel leave a small rounding error. */
    if (fabs(table->total) <= 1e-6 * magnitude)
        table->total = 0;
    table->is_positive = table->total > 0 && table->total == magnitude;
}

static umbra_status make_room(umbra_arena *arena, umbra_weights *table)
{
    table->by_rows = umbra_arena_take(arena, table->width * table->height * sizeof(double));
    return table->by_rows ? UMBRA_OK : UMBRA_NO_MEMORY();
}

umbra_status umbra_read_weights(const umbra_node *node, umbra_arena *arena, umbra_weights *out)
{
    umbra_arg list = umbra_forward(node, "weights", "weights");
    *out = (umbra_weights){0};
    UMBRA_TRY(read_shape(&list, out));
    UMBRA_TRY(make_room(arena, out));
    for (size_t y = 0; y < out->height; y++)
        UMBRA_TRY(read_row(&list, y, out));
    add_up(out);
    if (umbra_number_of(node, "normalize", 0) == 0)
        return UMBRA_OK;
    if (out->total == 0)
        return UMBRA_BAD_ARGUMENT("cannot normalize 'weights' that add up to 0");
    for (size_t i = 0; i < out->width * out->height; i++)
        out->by_rows[i] /= out->total;
    out->total = 1;
    return UMBRA_OK;
}

/* The row is scaled by a power of 2, so that it stays exact if the table is, and so that the first
 * pass keeps values at about their original magnitude. */
umbra_status umbra_separate_weights(const umbra_weights *table, umbra_arena *arena,
                                    umbra_weights *row, umbra_weights *column)
{
    const double *weights = table->by_rows;
    size_t width = table->width, count = width * table->height, pivot = 0;
    *row = (umbra_weights){.width = width, .height = 1};
    *column = (umbra_weights){.width = 1, .height = table->height};
    UMBRA_TRY(make_room(arena, row));
    UMBRA_TRY(make_room(arena, column));
    for (size_t i = 0; i < count; i++)
        pivot = weights[i] != 0 && (weights[pivot] == 0 || fabs(weights[i]) < fabs(weights[pivot]))
                    ? i
                    : pivot;
    bool separates = weights[pivot] != 0 && width > 1 && table->height > 1;
    double size = 0;
    for (size_t x = 0; separates && x < width; x++)
        size += fabs(weights[pivot - pivot % width + x] / weights[pivot]);
    double scale = ldexp(1, separates && isfinite(size) ? ilogb(size) : 0);
    for (size_t i = 0; separates && i < count; i++) {
        double *across = &row->by_rows[i % width], *down = &column->by_rows[i / width];
        *across = weights[pivot - pivot % width + i % width] / weights[pivot] / scale;
        *down = weights[i - i % width + pivot % width] * scale;
        separates = fabs(*across * *down - weights[i]) <= FLT_EPSILON * fabs(weights[i]) &&
                    fabs(*down) <= FLT_MAX;
    }
    if (separates) {
        add_up(row);
        add_up(column);
    }
    row->width = separates ? width : 0;
    return UMBRA_OK;
}
