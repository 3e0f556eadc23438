#include <color.glsl>

// Rec. 709's Cb and Cr, from a colour minus its luma.
vec2 chroma(vec3 tinge) {
    return tinge.br / vec2(1.8556, 1.5748);
}

/// Makes a backdrop of one colour transparent. Colours are compared by the distance between their chroma (Rec. 709
/// Cb and Cr). For scale, pure green is 0.6 away from grey.
/// @param src        The image to key.
/// @param color      = "#00ff00"  The backdrop's colour.
/// @param tolerance  = 0.2 in [0, 65504]  Colours within this distance of `color` become fully transparent.
/// @param softness   = 0.1 in [0, 65504]  The further distance over which colours fade back to opaque.
/// @param spill      = 0 in [0, 1]  How much of the backdrop's hue to remove from the pixels that remain.
/// @clears
/// @example photo:chroma_key { color = "#3c8ce6", tolerance = 0.1 }
vec4 chroma_key(vec4 src, vec3 color, float tolerance, float softness, float spill) {
    vec3 tinge = color - umbra_luma(color);
    vec2 key = chroma(tinge), own = chroma(src.rgb - umbra_luma(src.rgb));
    const float ROUNDING = 4e-7; // a pixel and a constant of the same colour may be this far apart
    float kept = umbra_unit((distance(own, key) - tolerance - ROUNDING) / max(softness, 1e-20));
    // A grey backdrop has no hue to take out, only rounding errors.
    float spilt = dot(key, key) > 1e-8 ? spill * max(dot(own, key), 0.0) / dot(key, key) : 0.0;
    return vec4(src.rgb - spilt * tinge, src.a * kept);
}
