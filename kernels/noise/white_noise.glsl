#include <hash.glsl>

/// An independent random value in 0..1 for each pixel. Each slice of a volume gets different values.
/// @param seed  = 0  Selects the random pattern.
/// @range [0, 1]
/// @example gpu:white_noise(7)
float white_noise(int seed) {
    return umbra_random(ivec2(floor(umbra_xy)), seed + int(floor(umbra_xyz.z)) * 0x3779b1);
}
