#include "luma.glsl"

float near(Image src, int x, int y) {
    return luma_at(src, ivec2(umbra_xy) + ivec2(x, y));
}

/// The products of the Sobel gradients: xx, yy and xy.
/// @reach src 1
/// @takes edge
/// @unbounded
vec4 corners_tensor(Image src) {
    float falling = near(src, 1, 1) - near(src, -1, -1), rising = near(src, 1, -1) - near(src, -1, 1);
    vec2 gradient = 0.25 * vec2(falling + rising, falling - rising)
                    + 0.5 * vec2(near(src, 1, 0) - near(src, -1, 0), near(src, 0, 1) - near(src, 0, -1));
    return vec4(gradient * gradient, gradient.x * gradient.y, 1);
}
