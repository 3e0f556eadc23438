#include <color.glsl>

/// From R'G'B' to a video frame's samples. Chroma is left as unrounded codes, for `subsample_chroma`.
/// @param black  The codes of black.
/// @param top    The highest code.
/// @param unit   What a code of 1 is in a plane.
void split_planes(vec4 src, mat3 to_codes, vec3 black, float top, float unit, out float first, out vec2 chroma,
                  out float alpha) {
    // These limits are far outside any signal. They keep infinity and NaN out of the chroma of neighbouring pixels.
    vec3 color = mix(clamp(src.rgb, -8.0, 8.0), vec3(0), isnan(src.rgb));
    vec3 codes = to_codes * color + black;
    first = floor(clamp(codes.x, 0.0, top) + 0.5) * unit;
    chroma = codes.yz;
    alpha = floor(umbra_unit(src.a) * top + 0.5) * unit;
}
