#include "outline/curve.h"

umbra_point umbra_curve_at(const umbra_curve *curve, double t)
{
    umbra_curve rest = *curve;
    return umbra_curve_cut(&rest, t).at[3];
}

umbra_point umbra_curve_tangent(const umbra_curve *curve, double t)
{
    const umbra_point *at = curve->at;
    umbra_point middle = umbra_minus(at[2], at[1]);
    umbra_point third = umbra_between(umbra_between(umbra_minus(at[1], at[0]), middle, t),
                                      umbra_between(middle, umbra_minus(at[3], at[2]), t), t);
    return (umbra_point){3 * third.x, 3 * third.y};
}

umbra_curve umbra_curve_cut(umbra_curve *curve, double t)
{
    umbra_curve before = *curve;
    for (int level = 1; level < 4; level++) {
        for (int i = 0; i + level < 4; i++)
            curve->at[i] = umbra_between(curve->at[i], curve->at[i + 1], t);
        before.at[level] = curve->at[0];
    }
    return before;
}

double umbra_curve_nearest(const umbra_curve *curve, umbra_point point)
{
    enum { MOST_STEPS = 16 };
    double t = 0.5, step = 1;
    for (int i = 0; i < MOST_STEPS && fabs(step) > 1e-9; i++) {
        umbra_point tangent = umbra_curve_tangent(curve, t);
        double ahead = umbra_dot(umbra_minus(point, umbra_curve_at(curve, t)), tangent);
        step = fmin(fmax(t + ahead / fmax(umbra_dot(tangent, tangent), 1e-300), 0), 1) - t;
        t += step;
    }
    return t;
}

uint32_t umbra_hilbert_rank(umbra_box box, umbra_point point)
{
    enum { LAST = (1 << 12) - 1 };
    double scale = LAST / fmax(fmax(box.high.x - box.low.x, box.high.y - box.low.y), 1e-30);
    uint32_t x = (uint32_t)fmin(fmax((point.x - box.low.x) * scale, 0), LAST);
    uint32_t y = (uint32_t)fmin(fmax((point.y - box.low.y) * scale, 0), LAST), rank = 0;
    for (uint32_t half = (LAST + 1) / 2; half; half /= 2) {
        bool is_right = x & half, is_low = y & half;
        rank = 4 * rank + (is_right ? 3u - is_low : is_low);
        /* The first and the last quadrant are reflected, so that their curves join the other
         * two. */
        uint32_t flip = is_right ? LAST : 0, old_x = x;
        x = is_low ? x : y ^ flip;
        y = is_low ? y : old_x ^ flip;
    }
    return rank;
}
