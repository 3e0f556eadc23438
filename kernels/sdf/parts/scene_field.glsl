#include "nearest_figure.glsl"

/// @distance
/// @guarded
float scene_field(bool is_placed, vec3 position, int tree, int count) {
    Sources sources;
    return to_nearest_figure(is_placed ? position.xy : umbra_xy, tree, count, sources);
}
