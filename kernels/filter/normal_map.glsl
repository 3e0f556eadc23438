#include "../material/parts/height.glsl"

float height_at(Image height, int across, int down) {
    return height_of(height, umbra_fetch(height, ivec2(umbra_xy) + ivec2(across, down)));
}

/// The normals of a height map, by central differences, stored as 0.5 + n / 2.
/// @param height    A field, or an image whose luma times alpha is the height.
/// @param strength  How many pixels high a height of 1 is.
/// @param green     = up of [up, down]  Which way green points: up for OpenGL, down for DirectX.
/// @paints
/// @reach height 1
/// @encodes other
/// @example gpu:star({ 64, 51 }, 42):min(0):multiply(-1):normal_map(1)
vec4 normal_map(Image height, float strength, int green) {
    vec2 fall = 0.5 * vec2(height_at(height, -1, 0) - height_at(height, 1, 0),
                           height_at(height, 0, -1) - height_at(height, 0, 1));
    return vec4(0.5 + 0.5 * normalize(vec3(strength * fall * vec2(1, green == 0 ? -1 : 1), 1)), 1);
}
