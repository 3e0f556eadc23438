// Reading an `Image` argument at three coordinates. This file is included automatically in a kernel that may do so.
#include <sample.glsl>

// One pixel of any layer. The edge applies along a volume's depth too, but a stack ends at its first and last layers.
vec4 umbra_fetch(Image image, ivec3 at) {
    if (image.layers_are == UMBRA_FLAT)
        return umbra_fetch(image, at.xy);
    Image depth = image;
    depth.size = ivec2(image.layer_count);
    depth.edge = image.layers_are == UMBRA_VOLUME && image.edge != UMBRA_OUTSIDE ? image.edge : UMBRA_CLAMP;
    ivec2 xy = umbra_within_reach(image, at.xy);
    int layer = umbra_inside(depth, at.zz).x;
    vec4 pixel = image.slot < 0 ? umbra_tile_texel(image, xy, layer) : umbra_texel(image, umbra_inside(image, xy), layer);
    return umbra_by_edge(depth, at.zz, umbra_by_edge(image, xy, pixel));
}

// Interpolates between layers too, whose centres are at +0.5 as in umbra_xyz.
vec4 umbra_sample(Image image, vec3 xyz) {
    xyz = clamp(xyz, -1e9, 1e9);
    if (image.filtering == UMBRA_NEAREST)
        return umbra_fetch(image, ivec3(floor(xyz)));
    vec3 corner = floor(xyz - 0.5), t = xyz - 0.5 - corner;
    ivec3 at = ivec3(corner);
#define UMBRA_ROW(y, z) mix(umbra_weigh(image, umbra_fetch(image, at + ivec3(0, y, z))), \
                            umbra_weigh(image, umbra_fetch(image, at + ivec3(1, y, z))), t.x)
    vec4 sum = mix(mix(UMBRA_ROW(0, 0), UMBRA_ROW(1, 0), t.y), mix(UMBRA_ROW(0, 1), UMBRA_ROW(1, 1), t.y), t.z);
#undef UMBRA_ROW
    return image.is_field ? vec4(sum.rgb, 1) : umbra_unweigh(sum);
}
