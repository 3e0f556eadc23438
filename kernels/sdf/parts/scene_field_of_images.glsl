#include "nearest_figure.glsl"

/// @lookup first, second, third, fourth, mask
/// @distance
/// @guarded
float scene_field_of_images(bool is_placed, vec3 position, int tree, int count,
        Image first, Image second, Image third, Image fourth, Image mask) {
    Sources sources = Sources(first, second, third, fourth, mask);
    return to_nearest_figure(is_placed ? position.xy : umbra_xy, tree, count, sources);
}
