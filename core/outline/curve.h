/* Points, boxes and cubic Bézier curves in the plane. */
#ifndef UMBRA_OUTLINE_CURVE_H
#define UMBRA_OUTLINE_CURVE_H

#include "base/array.h"

#include <math.h>

typedef struct umbra_point {
    double x, y;
} umbra_point;

typedef struct umbra_box {
    umbra_point low, high;
} umbra_box;

#define UMBRA_EMPTY_BOX ((umbra_box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

/* A cubic Bézier curve. For a straight line, the control points are a third of the way from each
 * end. */
typedef struct umbra_curve {
    umbra_point at[4];
} umbra_curve;

static inline umbra_point umbra_minus(umbra_point a, umbra_point b)
{
    return (umbra_point){a.x - b.x, a.y - b.y};
}

static inline umbra_point umbra_along(umbra_point from, umbra_point direction, double times)
{
    return (umbra_point){from.x + times * direction.x, from.y + times * direction.y};
}

static inline umbra_point umbra_between(umbra_point a, umbra_point b, double share)
{
    return umbra_along(a, umbra_minus(b, a), share);
}

static inline double umbra_dot(umbra_point a, umbra_point b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double umbra_cross(umbra_point a, umbra_point b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double umbra_gap(umbra_point a, umbra_point b)
{
    return sqrt(umbra_dot(umbra_minus(a, b), umbra_minus(a, b)));
}

static inline umbra_box umbra_box_join(umbra_box a, umbra_box b)
{
    return (umbra_box){{UMBRA_MIN(a.low.x, b.low.x), UMBRA_MIN(a.low.y, b.low.y)},
                       {UMBRA_MAX(a.high.x, b.high.x), UMBRA_MAX(a.high.y, b.high.y)}};
}

static inline umbra_box umbra_box_of(umbra_point a, umbra_point b)
{
    return umbra_box_join((umbra_box){a, a}, (umbra_box){b, b});
}

static inline umbra_box umbra_box_pad(umbra_box box, double by)
{
    return (umbra_box){{box.low.x - by, box.low.y - by}, {box.high.x + by, box.high.y + by}};
}

static inline bool umbra_boxes_meet(umbra_box a, umbra_box b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static inline umbra_curve umbra_line(umbra_point from, umbra_point to)
{
    return (umbra_curve){
        {from, umbra_between(from, to, 1.0 / 3), umbra_between(to, from, 1.0 / 3), to}};
}

umbra_point umbra_curve_at(const umbra_curve *curve, double t);
umbra_point umbra_curve_tangent(const umbra_curve *curve, double t);

/* Splits the curve at `t`. Returns the first part, and leaves the second in `*curve`. */
umbra_curve umbra_curve_cut(umbra_curve *curve, double t);

/* Returns the parameter at which the curve is nearest to `point`. The curve must bend only a
 * little, and the point must be close to it. */
double umbra_curve_nearest(const umbra_curve *curve, umbra_point point);

/* Returns a point's position along a Hilbert curve that fills the box. Sorting by it brings nearby
 * points together. */
uint32_t umbra_hilbert_rank(umbra_box box, umbra_point point);

#endif
