#include <plane.glsl>

/// The intersection of two shapes: max(a, b).
/// @param a      One shape, as a distance field.
/// @param b      The other shape.
/// @param blend  = 0 in [0, 1e9]  Rounds the joint wherever a and b differ by less than this.
/// @distance
/// @shape a, b
/// @example gpu:circle({ 46, 48 }, 40):intersect(gpu:circle({ 82, 48 }, 40))
float intersect(float a, float b, float blend) {
    return -umbra_smooth_min(-a, -b, blend);
}
