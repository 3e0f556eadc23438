#include <plane.glsl>

/// Subtracts one shape from another: max(a, -b).
/// @param a      The shape to cut from, as a distance field.
/// @param b      The shape to remove.
/// @param blend  = 0 in [0, 1e9]  Rounds the joint wherever a and -b differ by less than this.
/// @distance
/// @shape a, b
/// @example gpu:circle({ 64, 48 }, 36):cut(gpu:circle({ 82, 38 }, 30))
float cut(float a, float b, float blend) {
    return -umbra_smooth_min(-a, b, blend);
}
