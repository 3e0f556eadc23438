#include "outline/pen.h"

static void add_piece(umbra_pen *pen, umbra_curve curve, bool is_line)
{
    if (pen->status == UMBRA_OK && pen->pieces.count == UMBRA_MOST_PIECES)
        pen->status = UMBRA_UNSUPPORTED("it has more than %d pieces", UMBRA_MOST_PIECES);
    if (pen->status == UMBRA_OK)
        pen->status = UMBRA_PUSH(pen->pieces, (umbra_piece){curve, pen->start.y, is_line,
                                                            .starts_contour = !pen->has_drawn});
    pen->at = curve.at[3];
    pen->has_drawn = true;
}

void umbra_pen_move(umbra_pen *pen, umbra_point to)
{
    if (umbra_gap(pen->at, pen->start) > 0) {
        umbra_pen_line(pen, pen->start);
        if (pen->status == UMBRA_OK)
            pen->pieces.items[pen->pieces.count - 1].is_hidden = pen->leaves_open;
    }
    pen->start = pen->at = to;
    pen->has_drawn = false;
}

/* A zero-length line is kept, as a dot, only if it is the first piece of its contour. */
void umbra_pen_line(umbra_pen *pen, umbra_point to)
{
    if (!pen->has_drawn || umbra_gap(pen->at, to) > 0)
        add_piece(pen, umbra_line(pen->at, to), true);
}

void umbra_pen_close(umbra_pen *pen)
{
    umbra_pen_line(pen, pen->start);
    if (pen->status == UMBRA_OK)
        pen->pieces.items[pen->pieces.count - 1].closes_contour = true;
    umbra_pen_move(pen, pen->start);
}

/* Halves a monotonic curve until each part is a valid piece. A part within `tolerance` of its chord
 * becomes a line, which ends the recursion at a cusp. */
static void add_monotone(umbra_pen *pen, umbra_curve curve, double tolerance, int depth)
{
    const umbra_point *at = curve.at;
    umbra_curve chord = umbra_line(at[0], at[3]);
    umbra_point direction = umbra_minus(at[3], at[0]);
    double length = umbra_gap(at[0], at[3]), bulge = 0, unevenness = 0;
    for (int i = 1; i <= 2; i++) {
        bulge = fmax(bulge, fabs(umbra_cross(direction, umbra_minus(at[i], at[0]))));
        unevenness = fmax(unevenness, umbra_gap(at[i], chord.at[i]));
    }
    if (bulge <= tolerance * length || depth == 0) {
        umbra_pen_line(pen, at[3]);
    } else if (unevenness <= length / 7) {
        add_piece(pen, curve, false);
    } else {
        add_monotone(pen, umbra_curve_cut(&curve, 0.5), tolerance, depth - 1);
        add_monotone(pen, curve, tolerance, depth - 1);
    }
}

/* Returns the first parameter at which a coordinate with these control values has an extremum, or
 * `end` if there is none before that. */
static double first_extremum(double p0, double p1, double p2, double p3, double end)
{
    const double margin = 1e-6;
    double a = p3 - p0 + 3 * (p1 - p2), b = p0 - 2 * p1 + p2, c = p1 - p0;
    if (b * b <= a * c)
        return end;
    double q = -(b + copysign(sqrt(b * b - a * c), b));
    const double roots[] = {c / q, a != 0 ? q / a : 1};
    for (int i = 0; i < 2; i++)
        end = roots[i] > margin && roots[i] < fmin(end, 1 - margin) ? roots[i] : end;
    return end;
}

void umbra_pen_cubic(umbra_pen *pen, umbra_point first, umbra_point second, umbra_point to)
{
    enum { MOST_EXTREMA = 4, MOST_HALVINGS = 12 };
    umbra_curve rest = {{pen->at, first, second, to}};
    const umbra_point *at = rest.at;
    size_t first_piece = pen->pieces.count;
    double tolerance =
        1e-7 * (umbra_gap(at[0], first) + umbra_gap(first, second) + umbra_gap(second, to));
    for (int i = 0; i < MOST_EXTREMA; i++) {
        double t = first_extremum(at[0].x, at[1].x, at[2].x, at[3].x,
                                  first_extremum(at[0].y, at[1].y, at[2].y, at[3].y, 1));
        if (t < 1)
            add_monotone(pen, umbra_curve_cut(&rest, t), tolerance, MOST_HALVINGS);
    }
    add_monotone(pen, rest, tolerance, MOST_HALVINGS);
    for (size_t i = first_piece + 1; i < pen->pieces.count; i++)
        pen->pieces.items[i].continues_curve = true;
}

void umbra_pen_quadratic(umbra_pen *pen, umbra_point control, umbra_point to)
{
    umbra_pen_cubic(pen, umbra_between(pen->at, control, 2.0 / 3),
                    umbra_between(to, control, 2.0 / 3), to);
}

/* An ellipse, as an affine transform of the unit circle. */
typedef struct ellipse {
    umbra_point center, across, down;
} ellipse;

/* Returns the point at `angle`, moved by `lead` times its tangent. */
static umbra_point on_ellipse(const ellipse *shape, double angle, double lead)
{
    return umbra_along(umbra_along(shape->center, shape->across, cos(angle) - lead * sin(angle)),
                       shape->down, sin(angle) + lead * cos(angle));
}

/* Each 30 degrees become one cubic. Its error is below 4e-7 of the radius, which is about the
 * precision of a float. */
void umbra_pen_arc(umbra_pen *pen, umbra_arc arc, umbra_point to)
{
    const double pi = 3.14159265358979323846, turn = fmod(arc.degrees, 360) * pi / 180;
    umbra_point axis = {cos(turn), sin(turn)}, radii = {fabs(arc.radii.x), fabs(arc.radii.y)};
    umbra_point middle = umbra_between(pen->at, to, 0.5), half = umbra_minus(pen->at, middle);
    umbra_point from = {umbra_dot(axis, half) / radii.x, umbra_cross(axis, half) / radii.y};
    double reach = hypot(from.x, from.y);
    if (!(reach > 1e-12 && reach < 1e12)) {
        umbra_pen_line(pen, to);
        return;
    }
    /* As in SVG, radii that are too short to join the end points are scaled up. */
    double growth = fmax(reach, 1), sine = reach / growth;
    double aside = (arc.is_large == arc.is_clockwise ? -1 : 1) * sqrt(1 - sine * sine) / reach;
    umbra_point center = {aside * from.y, -aside * from.x};
    ellipse shape = {.across = {growth * radii.x * axis.x, growth * radii.x * axis.y},
                     .down = {-growth * radii.y * axis.y, growth * radii.y * axis.x}};
    shape.center = umbra_along(umbra_along(middle, shape.across, center.x), shape.down, center.y);

    double angle = atan2(from.y / growth - center.y, from.x / growth - center.x);
    double sweep = arc.is_large ? 2 * pi - 2 * asin(sine) : 2 * asin(sine);
    int count = (int)ceil(sweep / (pi / 6) * (1 - 1e-9));
    double step = (arc.is_clockwise ? sweep : -sweep) / count, lead = 4 * tan(step / 4) / 3;
    for (int i = 1; i <= count; i++)
        umbra_pen_cubic(pen, on_ellipse(&shape, angle + (i - 1) * step, lead),
                        on_ellipse(&shape, angle + i * step, -lead),
                        i == count ? to : on_ellipse(&shape, angle + i * step, 0));
}
