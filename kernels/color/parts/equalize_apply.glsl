#include "equalize_bins.glsl"

float curve_at(Image curves, int index) {
    return umbra_texel(curves, curve_texel(index)).r;
}

// A curve over 256 levels is coarse, so it is interpolated, which keeps the precision of a 16-bit or float image.
float follow(Image curves, int bins, int tile, int bin, float luma) {
    float value = curve_at(curves, bins * tile + bin);
    if (BINNING == BY_LEVEL)
        value = mix(value, curve_at(curves, bins * tile + min(bin + 1, 255)), 255.0 * umbra_unit(luma) - float(bin));
    return value < 0.0 ? umbra_unit(luma) : value;
}

/// Fades between the curves of the four nearest tiles.
/// @lookup curves, ranks
/// @componentwise
vec4 equalize_apply(vec4 src, Image curves, Image ranks, ivec2 tiles, int bins, bool has_tiles) {
    float luma = luma_of(src.rgb);
    // Working with differences keeps a grey exactly grey, however large it is.
    vec3 chroma = src.rgb - src.g;
    chroma -= umbra_luma(chroma);
    int bin = BINNING == BY_BYTE    ? level_bin(luma)
              : BINNING == BY_LEVEL ? int(255.0 * umbra_unit(luma))
                                    : rank_bin(luma, curve_at(ranks, coarse_bin(luma) - 1), curve_at(ranks, coarse_bin(luma)), bins);
    if (!has_tiles)
        return vec4(chroma + follow(curves, bins, 0, bin, luma), src.a);
    vec2 place = clamp(floor(umbra_xy) / umbra_size * vec2(tiles) - 0.5, vec2(0), vec2(tiles - 1)), t = fract(place);
    ivec2 first = ivec2(place) * ivec2(1, tiles.x), next = min(ivec2(place) + 1, tiles - 1) * ivec2(1, tiles.x);
    float top = mix(follow(curves, bins, first.y + first.x, bin, luma), follow(curves, bins, first.y + next.x, bin, luma), t.x);
    float bottom = mix(follow(curves, bins, next.y + first.x, bin, luma), follow(curves, bins, next.y + next.x, bin, luma), t.x);
    return vec4(chroma + mix(top, bottom, t.y), src.a);
}
