#include <cube.glsl>

/// The unit vector that points at each texel of a cube map, as (x, y, z, 1). Up is +y. A flat image is treated as
/// an equirectangular panorama, whose centre looks along +z.
/// @unbounded
/// @example gpu:direction() / 2 + 0.5
vec4 direction() {
    return vec4(umbra_is_cube ? umbra_face_direction(umbra_uv, int(umbra_xyz.z)) : umbra_panorama_direction(umbra_uv), 1);
}
