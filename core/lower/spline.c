#include "lower/spline.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

/* Points with one x make a step: the curve arrives at the first, and leaves from the last. */
typedef struct knot {
    double x, arrives, leaves;
    size_t order;
} knot;

typedef struct chord {
    double width, slope;
} chord;

static int compare_knots(const void *a, const void *b)
{
    const knot *left = a, *right = b;
    return left->x != right->x ? (left->x > right->x) - (left->x < right->x)
                               : (left->order > right->order) - (left->order < right->order);
}

/* Sorts the knots, merges those with the same x, and returns how many remain. */
static size_t merge_knots(knot *knots, size_t count)
{
    qsort(knots, count, sizeof *knots, compare_knots);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept && knots[kept - 1].x == knots[i].x)
            knots[kept - 1].leaves = knots[i].leaves;
        else
            knots[kept++] = knots[i];
    }
    return kept;
}

static chord chord_after(const knot *from)
{
    double width = from[1].x - from->x;
    return (chord){width, (from[1].arrives - from->leaves) / width};
}

/* Fritsch and Butland's slope at the point between two chords. */
static double inner_slope(chord before, chord after)
{
    double share = (2 * after.width + before.width) / (3 * (after.width + before.width));
    return before.slope * after.slope > 0 ? 1 / ((1 - share) / after.slope + share / before.slope)
                                          : 0;
}

/* The slope at an end is that of a parabola through three points, limited so that the curve does
 * not overshoot. */
static double end_slope(chord outer, chord inner)
{
    double slope =
        outer.slope + (outer.slope - inner.slope) * outer.width / (outer.width + inner.width);
    return fmin(fmax(slope, fmin(0, 3 * outer.slope)), fmax(0, 3 * outer.slope));
}

static void fit_piece(const knot *from, bool is_first, bool is_last, umbra_vector out[2])
{
    chord own = chord_after(from), before = is_first ? own : chord_after(from - 1),
          after = is_last ? own : chord_after(from + 1);
    double start = own.width * (is_first ? end_slope(own, after) : inner_slope(before, own)),
           end = own.width * (is_last ? end_slope(own, before) : inner_slope(own, after)),
           rise = own.width * own.slope;
    out[0] = (umbra_vector){{(float)from->x, (float)fmin(1 / own.width, FLT_MAX)}};
    out[1] = (umbra_vector){{(float)from->leaves, (float)start, (float)(3 * rise - 2 * start - end),
                             (float)(start + end - 2 * rise)}};
}

static void level_piece(double start, double level, umbra_vector out[2])
{
    out[0] = (umbra_vector){{(float)start, 1}};
    out[1] = (umbra_vector){{(float)level}};
}

umbra_status umbra_fit_spline(umbra_vectors *list, size_t first)
{
    size_t count = (list->count - first) / 2;
    if (count == 0)
        return UMBRA_OK;
    UMBRA_TRY(UMBRA_RESERVE(*list, 2));
    umbra_vector *items = list->items + first;
    knot *knots = malloc(count * sizeof *knots);
    if (!knots)
        return UMBRA_NO_MEMORY();
    for (size_t i = 0; i < count; i++) {
        double y = items[2 * i + 1].numbers[0];
        knots[i] = (knot){items[2 * i].numbers[0], y, y, i};
    }
    count = merge_knots(knots, count);
    level_piece(-FLT_MAX, knots->arrives, items);
    for (size_t i = 1; i < count; i++)
        fit_piece(&knots[i - 1], i == 1, i + 1 == count, items + 2 * i);
    level_piece(knots[count - 1].x, knots[count - 1].leaves, items + 2 * count);
    list->count = first + 2 * (count + 1);
    free(knots);
    return UMBRA_OK;
}
