#include <color.glsl>
#include <sample_layers.glsl>

vec3 taps_at(int position) {
    return (position & 1) == 0 ? vec3(0.125, 0.75, 0.125) : vec3(0, 0.5, 0.5);
}

// One layer of the next coarser level, enlarged by the taps that made it.
vec3 expand(Image coarse, int layer) {
    ivec2 at = ivec2(umbra_xy);
    vec3 across = taps_at(at.x), down = taps_at(at.y);
    vec4 sum = vec4(0);
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            sum += across[x] * down[y] * umbra_weigh(umbra_fetch(coarse, ivec3(abs((at >> 1) + ivec2(x, y) - 1), layer)));
    return umbra_unweigh(sum).rgb;
}

/// One level of the result: the coarser level of it, plus a weighted mean of the exposures' Laplacians.
/// @param is_top  Whether there is no coarser level.
/// @flattens stack, shares, coarse_stack, coarse_result
/// @reach stack 0
/// @reach shares 0
/// @scale coarse_stack 0.5
/// @reach coarse_stack 1
/// @scale coarse_result 0.5
/// @reach coarse_result 1
/// @componentwise
/// @takes nothing
vec4 exposures_collapse(Image stack, Image shares, Image coarse_stack, Image coarse_result, bool is_top) {
    vec3 sum = vec3(0);
    float total = 0.0, alpha = 0.0;
    for (int layer = 0; layer < stack.layer_count; layer++) {
        vec4 pixel = umbra_fetch(stack, ivec3(umbra_xy, layer));
        float share = umbra_fetch(shares, ivec3(umbra_xy, layer)).r;
        sum += share > 0.0 ? share * (is_top ? pixel.rgb : pixel.rgb - expand(coarse_stack, layer)) : vec3(0);
        total += share;
        alpha = max(alpha, umbra_unit(pixel.a));
    }
    return total > 0.0 ? vec4(sum / total + (is_top ? vec3(0) : expand(coarse_result, 0)), alpha) : vec4(0);
}
