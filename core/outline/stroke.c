/* A stroke's contour runs along the left side of the path, around its end, and back along the left
 * side of the reversed path. On the inside of a corner it passes through the corner point itself.
 * The winding number at a point is then the number of segments, joins and caps that cover it, and
 * is never negative. */
#include "outline/stroke.h"

enum { MOST_HALVINGS = 8 };

/* Where the inner edge folds over itself, each part of the curve is drawn as FOLD_LINES lines. A
 * curve that folds only in part is first halved up to FOLD_HALVINGS times. */
enum { FOLD_LINES = 12, FOLD_HALVINGS = 3 };

/* The error allowed in an offset curve, as a fraction of the half width. */
static const double tolerance = 2e-4;

/* Directions that differ by less than this many radians need no join. */
static const double least_corner = 1e-5;

typedef struct stroker {
    umbra_pen *pen;
    const umbra_stroke_style *style;
    /* The current point of the path, and its direction there as a unit vector. */
    umbra_point at, direction;
    double straight; /* the length of the line that ends there, or 0 after a curve */
} stroker;

static umbra_point unit(umbra_point direction)
{
    double length = hypot(direction.x, direction.y);
    return length > 0 ? (umbra_point){direction.x / length, direction.y / length}
                      : (umbra_point){1, 0};
}

static umbra_point reversed(umbra_point direction)
{
    return (umbra_point){-direction.x, -direction.y};
}

/* Returns the point on the stroke's left edge, for a path that passes `at` in the direction
 * `direction`. */
static umbra_point left_of(const stroker *in, umbra_point at, umbra_point direction)
{
    return umbra_along(at, (umbra_point){direction.y, -direction.x}, in->style->half_width);
}

static void draw_arc(const stroker *in, umbra_point to)
{
    double radius = in->style->half_width;
    umbra_pen_arc(in->pen, (umbra_arc){{radius, radius}, .is_clockwise = true}, to);
}

/* Draws the join to the new direction `direction`. `straight` is the length of the line that
 * follows, or 0 for a curve. */
static void draw_join(stroker *in, umbra_point direction, double straight, umbra_join join)
{
    double sine = umbra_cross(in->direction, direction),
           cosine = umbra_dot(in->direction, direction);
    double limit = in->style->miter_limit;
    umbra_point to = left_of(in, in->at, direction);
    if (cosine > 0 && fabs(sine) < least_corner) {
        in->direction = direction;
        return;
    }
    if (sine < 0) {
        /* The inner edge may skip the corner point if both lines cover the triangle that this cuts
         * off. */
        if (cosine < 0 || fmin(in->straight, straight) < -sine * in->style->half_width)
            umbra_pen_line(in->pen, in->at);
    } else if (join == UMBRA_JOIN_ROUND) {
        draw_arc(in, to);
    } else if (join == UMBRA_JOIN_MITER && limit * limit * (1 + cosine) >= 2) {
        umbra_pen_line(in->pen, umbra_along(left_of(in, in->at, in->direction), in->direction,
                                            in->style->half_width * sine / (1 + cosine)));
    }
    umbra_pen_line(in->pen, to);
    in->direction = direction;
}

/* Draws a cap, after which the direction is reversed. */
static void draw_cap(stroker *in)
{
    umbra_point back = reversed(in->direction),
                tip = umbra_along(in->at, in->direction, in->style->half_width);
    if (in->style->cap == UMBRA_CAP_ROUND) {
        draw_arc(in, tip);
        draw_arc(in, left_of(in, in->at, back));
    } else if (in->style->cap == UMBRA_CAP_SQUARE) {
        umbra_pen_line(in->pen, left_of(in, tip, in->direction));
        umbra_pen_line(in->pen, left_of(in, tip, back));
    }
    umbra_pen_line(in->pen, left_of(in, in->at, back));
    in->direction = back;
}

/* Returns the speed of the left edge relative to that of the curve. Below 0, the edge runs
 * backwards. */
static double edge_speed(const stroker *in, const umbra_curve *curve, double t)
{
    const umbra_point *at = curve->at;
    umbra_point tangent = umbra_curve_tangent(curve, t), middle = umbra_minus(at[2], at[1]);
    umbra_point bend = umbra_between(umbra_minus(middle, umbra_minus(at[1], at[0])),
                                     umbra_minus(umbra_minus(at[3], at[2]), middle), t);
    double curvature = 6 * umbra_cross(tangent, bend) / pow(umbra_dot(tangent, tangent), 1.5);
    return 1 + in->style->half_width * curvature;
}

/* Fits a cubic to the end points and end tangents of the left edge. Returns false if it is not
 * within the tolerance. */
static bool find_offset(const stroker *in, const umbra_curve *curve, umbra_curve *out)
{
    for (size_t end = 0; end <= 1; end++) {
        umbra_point tangent = umbra_curve_tangent(curve, (double)end);
        out->at[3 * end] = left_of(in, curve->at[3 * end], unit(tangent));
        out->at[1 + end] = umbra_along(out->at[3 * end], tangent,
                                       (end ? -1 : 1) * edge_speed(in, curve, (double)end) / 3);
    }
    for (int quarter = 1; quarter < 4; quarter++) {
        double t = quarter / 4.0;
        umbra_point exact =
            left_of(in, umbra_curve_at(curve, t), unit(umbra_curve_tangent(curve, t)));
        if (!(umbra_gap(exact, umbra_curve_at(out, t)) <= tolerance * in->style->half_width))
            return false;
    }
    return true;
}

/* Where the radius of curvature is less than the half width, the normals cross at the centres of
 * curvature, and the area that they sweep beyond those would get a negative winding number. So the
 * contour follows the centres, and makes an extra loop around the area beyond them. */
static void draw_fold(const stroker *in, const umbra_curve *curve)
{
    umbra_point centres[FOLD_LINES + 1], edge[FOLD_LINES + 1];
    for (int i = 0; i <= FOLD_LINES; i++) {
        double t = (double)i / FOLD_LINES, speed = edge_speed(in, curve, t);
        umbra_point at = umbra_curve_at(curve, t);
        edge[i] = left_of(in, at, unit(umbra_curve_tangent(curve, t)));
        centres[i] = speed < 0 ? umbra_between(at, edge[i], 1 / (1 - speed)) : edge[i];
    }
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i <= FOLD_LINES; i++)
            umbra_pen_line(in->pen, centres[i]);
        for (int i = FOLD_LINES; i >= (pass == 0 ? 0 : FOLD_LINES); i--)
            umbra_pen_line(in->pen, edge[i]);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): at most MOST_HALVINGS deep */
static void draw_curve(const stroker *in, umbra_curve curve, int halvings)
{
    enum { SAMPLES = 5 };
    int folded = 0;
    for (int i = 0; i < SAMPLES; i++)
        folded += edge_speed(in, &curve, i / (SAMPLES - 1.0)) < 0;
    umbra_curve offset;
    if (folded == SAMPLES || (folded && halvings >= FOLD_HALVINGS)) {
        draw_fold(in, &curve);
    } else if (!folded && (find_offset(in, &curve, &offset) || halvings == MOST_HALVINGS)) {
        umbra_pen_cubic(in->pen, offset.at[1], offset.at[2], offset.at[3]);
    } else {
        draw_curve(in, umbra_curve_cut(&curve, 0.5), halvings + 1);
        draw_curve(in, curve, halvings + 1);
    }
}

static umbra_curve curve_of(const umbra_piece *piece, bool is_reversed)
{
    const umbra_point *at = piece->curve.at;
    return is_reversed ? (umbra_curve){{at[3], at[2], at[1], at[0]}} : piece->curve;
}

/* Starts a contour on the left edge, beside the start of a curve. */
static void begin(stroker *in, umbra_curve first)
{
    in->at = first.at[0];
    in->direction = unit(umbra_curve_tangent(&first, 0));
    umbra_pen_move(in->pen, left_of(in, in->at, in->direction));
}

static void draw_side(stroker *in, const umbra_piece *pieces, size_t count, bool is_reversed)
{
    for (size_t i = 0; i < count && in->pen->status == UMBRA_OK; i++) {
        const umbra_piece *piece = &pieces[is_reversed ? count - 1 - i : i];
        umbra_curve curve = curve_of(piece, is_reversed);
        bool is_corner = i > 0 && !piece[is_reversed].continues_curve;
        double straight = piece->is_line ? umbra_gap(curve.at[0], curve.at[3]) : 0;
        draw_join(in, unit(umbra_curve_tangent(&curve, 0)), straight,
                  is_corner ? in->style->join : UMBRA_JOIN_ROUND);
        in->at = curve.at[3];
        in->direction = unit(umbra_curve_tangent(&curve, 1));
        in->straight = straight;
        if (piece->is_line)
            umbra_pen_line(in->pen, left_of(in, in->at, in->direction));
        else
            draw_curve(in, curve, 0);
    }
}

void umbra_stroke_pieces(umbra_pen *pen, const umbra_stroke_style *style, const umbra_piece *pieces,
                         size_t count, bool is_closed)
{
    stroker in = {pen, .style = style};
    for (int is_reversed = 0; is_reversed <= 1; is_reversed++) {
        if (is_closed || !is_reversed)
            begin(&in, curve_of(&pieces[is_reversed ? count - 1 : 0], is_reversed));
        umbra_point first_direction = in.direction;
        draw_side(&in, pieces, count, is_reversed);
        if (is_closed)
            draw_join(&in, first_direction, 0, style->join);
        else
            draw_cap(&in);
    }
}

void umbra_stroke_dot(umbra_pen *pen, const umbra_stroke_style *style, umbra_point at,
                      umbra_point direction)
{
    stroker in = {pen, style, at, .direction = unit(direction)};
    if (style->cap == UMBRA_CAP_BUTT)
        return;
    umbra_pen_move(pen, left_of(&in, at, in.direction));
    draw_cap(&in);
    draw_cap(&in);
}
