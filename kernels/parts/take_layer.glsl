#include <sample_layers.glsl>

/// One layer, slice or face.
/// @flattens src
/// @reach src 0
/// @componentwise
/// @moves
vec4 take_layer(Image src, int layer) {
    return umbra_fetch(src, ivec3(umbra_xy, layer));
}
