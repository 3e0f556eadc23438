#include "height.glsl"

/// A colour image as a field of heights.
/// @reach height 0
float heights(Image height) {
    return height_of(height, umbra_fetch(height, ivec2(umbra_xy)));
}
