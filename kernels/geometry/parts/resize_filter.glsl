// The weights of the filter that has the number FILTER.
/// @constant int FILTER
#include "resize_position.glsl"

const int LANCZOS = 0, LINEAR = 2, CUBIC = 3, AREA = 4;
const float REACH = FILTER == LANCZOS ? 3.0 : FILTER == CUBIC ? 2.0 : 1.0;

// Along one axis, each pixel of the larger image lies under the filters of this many pixels of the smaller one.
const int WINDOW = 2 * int(REACH);

// sin(pi x) / (pi x) for x in [0, 3]. A GPU's sin() is too coarse near 0.
float sinc(float x) {
    float whole = round(x), near = x - whole, s = near * near;
    float ratio = 1.0 + s * (-1.64493407 + s * (0.81174243 + s * (-0.19075182 + s * (0.02614785 + s * (-0.00234608 + s * 0.00014843)))));
    return whole == 0.0 ? ratio : (whole == 2.0 ? ratio : -ratio) * near / x;
}

float weight_at(float offset, float scale) {
    if (FILTER == AREA)
        return coverage(offset, scale);
    float x = min(abs(offset) * (1.0 / max(scale, 1.0)), REACH);
    if (FILTER == LINEAR)
        return 1.0 - x;
    if (FILTER == CUBIC)
        return x < 1.0 ? 1.0 + x * x * (1.5 * x - 2.5) : 2.0 + x * (x * (2.5 - 0.5 * x) - 4.0);
    return sinc(x) * sinc(x * (1.0 / 3.0));
}

// The filter's radius in source pixels, where one pixel of the result covers `scale` of them.
float reach_at(float scale) {
    return FILTER == AREA ? 0.5 * scale + 0.5 : REACH * max(scale, 1.0);
}
