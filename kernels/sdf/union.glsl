#include <plane.glsl>

/// The union of two shapes: min(a, b).
/// @param a      One shape, as a distance field.
/// @param b      The other shape.
/// @param blend  = 0 in [0, 1e9]  Rounds the joint wherever a and b differ by less than this.
/// @distance
/// @shape a, b
/// @example gpu:circle({ 38, 48 }, 24):union(gpu:box({ 91, 48 }, { 36, 52 }), 30)
float union_(float a, float b, float blend) {
    return umbra_smooth_min(a, b, blend);
}
