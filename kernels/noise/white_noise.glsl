#include <hash.glsl>

/// An independent random value in 0..1 for each pixel, of a volume too.
/// @param seed  = 0  Picks the picture.
/// @range [0, 1]
/// @example gpu:white_noise(7)
float white_noise(int seed) {
    return umbra_random(ivec2(floor(umbra_xy)), seed + int(floor(umbra_xyz.z)) * 0x3779b1);
}
