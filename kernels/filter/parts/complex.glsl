// Complex numbers, as (real, imaginary).
#include <angle.glsl>

vec2 complex_product(vec2 a, vec2 b) {
    return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

vec2 conjugate(vec2 a) {
    return vec2(a.x, -a.y);
}

// exp(-2 pi i power / order). A GPU's division is inexact, so the right angles are taken out first, with integers.
vec2 root_of_unity(int power, int order) {
    int quarters = int(round(4.0 * float(power) / float(order)));
    return umbra_near_right_angle(-quarters, radians(90.0) * float(quarters * order - 4 * power) / float(order));
}
