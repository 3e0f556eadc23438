#include "lens_blur.glsl"

float lens_blur_sharpness(float radius) {
    return abs(radius) > 0.0 ? max(MOST_RADIUS - abs(radius), 0.0) : MOST_RADIUS;
}
