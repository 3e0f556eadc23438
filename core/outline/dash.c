#include "outline/dash.h"

typedef struct dasher {
    umbra_pen *pen;
    const umbra_stroke_style *style;
    umbra_dashes pattern;

    /* The current entry of the pattern. Even entries are dashes. The index keeps counting past the
     * pattern's end, so a pattern with an odd count swaps its dashes and gaps on each
     * repetition. */
    size_t index;
    double left; /* the length that is left of that entry */

    umbra_pieces contour, dash;
    /* A closed contour's first dash, which is kept in case the last dash runs into it. */
    umbra_pieces first_dash;
} dasher;

/* Returns the arc length up to `t`, by three-point Gauss-Legendre quadrature. That is enough
 * because a piece's speed is nearly constant. */
static double length_to(const umbra_curve *curve, double t)
{
    static const double places[] = {0.1127016653792583, 0.5, 0.8872983346207417},
                        weights[] = {5.0 / 18, 8.0 / 18, 5.0 / 18};
    double length = 0;
    for (int i = 0; i < 3; i++) {
        umbra_point tangent = umbra_curve_tangent(curve, t * places[i]);
        length += t * weights[i] * hypot(tangent.x, tangent.y);
    }
    return length;
}

/* The inverse of length_to, by Newton's method. */
static double parameter_at(const umbra_curve *curve, double length)
{
    double t = 0;
    for (int i = 0; i < 5; i++) {
        umbra_point tangent = umbra_curve_tangent(curve, t);
        t += (length - length_to(curve, t)) / fmax(hypot(tangent.x, tangent.y), 1e-300);
    }
    return fmin(fmax(t, 0), 1);
}

static double period_of(umbra_dashes pattern)
{
    double period = 0;
    for (size_t i = 0; i < pattern.count; i++)
        period += pattern.lengths[i];
    return pattern.count % 2 ? 2 * period : period;
}

static void take_next_entry(dasher *in)
{
    in->index++;
    in->left = in->pattern.lengths[in->index % in->pattern.count];
}

/* Moves to the pattern's offset. A zero-length dash at the very start is kept, but a dash that ends
 * exactly at the offset is skipped. */
static void rewind_pattern(dasher *in)
{
    double period = period_of(in->pattern),
           skipped = fmod(fmod(in->pattern.offset, period) + period, period);
    in->index = 0;
    in->left = in->pattern.lengths[0];
    while (skipped > 0 && skipped >= in->left) {
        skipped -= in->left;
        take_next_entry(in);
    }
    in->left -= skipped;
}

static bool has_length(const umbra_piece *piece)
{
    return umbra_gap(piece->curve.at[0], piece->curve.at[3]) > 0;
}

/* Where a dash starts or ends at a corner, rounding may leave a sliver of a piece. A sliver has no
 * reliable direction, so it is dropped. */
static umbra_status extend_dash(dasher *in, umbra_piece piece)
{
    const umbra_point *at = piece.curve.at;
    bool is_sliver =
        umbra_gap(at[0], at[3]) <= 1e-9 * (hypot(at[0].x, at[0].y) + in->style->half_width);
    return in->index % 2 == 0 && !is_sliver ? UMBRA_PUSH(in->dash, piece) : UMBRA_OK;
}

/* Strokes the current dash, or with `is_deferred` saves it as `first_dash`. `rest` is the curve
 * that follows the dash. */
static void end_dash(dasher *in, const umbra_curve *rest, bool is_deferred)
{
    if (in->dash.count && is_deferred) {
        umbra_pieces spare = in->first_dash;
        in->first_dash = in->dash;
        in->dash = spare;
    } else if (in->dash.count) {
        umbra_stroke_pieces(in->pen, in->style, in->dash.items, in->dash.count, false);
    } else if (in->index % 2 == 0) {
        umbra_stroke_dot(in->pen, in->style, rest->at[0], umbra_curve_tangent(rest, 0));
    }
    in->dash.count = 0;
}

static umbra_status dash_contour(dasher *in, bool is_closed)
{
    rewind_pattern(in);
    size_t first_entry = in->index;
    in->dash.count = in->first_dash.count = 0;
    for (size_t i = 0; i < in->contour.count; i++) {
        umbra_piece rest = in->contour.items[i];
        double length = length_to(&rest.curve, 1);
        for (; in->left < length && in->pen->status == UMBRA_OK; take_next_entry(in)) {
            umbra_piece before = rest;
            before.curve = umbra_curve_cut(&rest.curve, parameter_at(&rest.curve, in->left));
            UMBRA_TRY(extend_dash(in, before));
            end_dash(in, &rest.curve, is_closed && in->index == first_entry);
            length -= in->left;
        }
        in->left -= length;
        UMBRA_TRY(extend_dash(in, rest));
    }
    for (size_t i = 0; i < in->first_dash.count; i++)
        UMBRA_TRY(UMBRA_PUSH(in->dash, in->first_dash.items[i]));
    if (in->dash.count)
        umbra_stroke_pieces(in->pen, in->style, in->dash.items, in->dash.count,
                            is_closed && in->index == first_entry);
    return UMBRA_OK;
}

static umbra_status stroke_contour(dasher *in, umbra_point start, bool is_closed)
{
    if (in->pattern.count && in->contour.count)
        return dash_contour(in, is_closed);
    if (in->contour.count)
        umbra_stroke_pieces(in->pen, in->style, in->contour.items, in->contour.count, is_closed);
    else
        umbra_stroke_dot(in->pen, in->style, start, (umbra_point){1, 0});
    return UMBRA_OK;
}

/* The hidden piece that closes an open contour is not stroked. */
static umbra_status stroke_contours(dasher *in, const umbra_pieces *path)
{
    for (size_t i = 0; i < path->count; i++) {
        const umbra_piece *piece = &path->items[i];
        if (!piece->is_hidden && has_length(piece))
            UMBRA_TRY(UMBRA_PUSH(in->contour, *piece));
        if (i + 1 < path->count && !piece[1].starts_contour)
            continue;
        UMBRA_TRY(stroke_contour(in, piece->curve.at[3], piece->closes_contour));
        in->contour.count = 0;
    }
    return UMBRA_OK;
}

/* Each contour also counts one whole period, for the steps that reach its offset. */
static umbra_status check_dash_count(umbra_dashes pattern, const umbra_pieces *path)
{
    double periods = 0, period = period_of(pattern);
    for (size_t i = 0; i < path->count; i++) {
        const umbra_piece *piece = &path->items[i];
        periods +=
            piece->starts_contour + (piece->is_hidden ? 0 : length_to(&piece->curve, 1) / period);
    }
    return periods * (double)pattern.count <= UMBRA_MOST_PIECES
               ? UMBRA_OK
               : UMBRA_UNSUPPORTED("it has more than %d dashes and gaps", UMBRA_MOST_PIECES);
}

umbra_status umbra_stroke_path(umbra_pen *pen, const umbra_stroke_style *style, umbra_dashes dashes,
                               const umbra_pieces *path)
{
    if (period_of(dashes) > 0)
        UMBRA_TRY(check_dash_count(dashes, path));
    else
        dashes.count = 0;
    dasher in = {pen, style, .pattern = dashes};
    umbra_status status = style->half_width > 0 ? stroke_contours(&in, path) : UMBRA_OK;
    free(in.contour.items);
    free(in.dash.items);
    free(in.first_dash.items);
    return status;
}
