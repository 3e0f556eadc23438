#include "lens_blur.glsl"

// Adds the texels of one level, each of which is `side` pixels wide. `is_field` says whether the source is a field.
void gather(Image color, Image sharpness, float side, float radius, bool is_field, inout vec4 sum, inout float total) {
    vec2 centre = umbra_xy / side - 0.5;
    float reach = radius / side + 0.5;
    for (int y = int(ceil(centre.y - reach)); y <= int(floor(centre.y + reach)); y++) {
        float down = float(y) - centre.y, half_width = sqrt(max(reach * reach - down * down, 0.0));
        for (int x = int(ceil(centre.x - half_width)); x <= int(floor(centre.x + half_width)); x++) {
            float other = MOST_RADIUS - umbra_fetch(sharpness, ivec2(x, y)).r;
            float weight = min(min(radius, other) / side + 0.5 - length(vec2(float(x) - centre.x, down)), 1.0);
            // A texel that contains a sharp pixel is left out, however near it is.
            bool counts = weight > 0.0 && other >= side - 1.0;
            vec4 pixel = umbra_fetch(color, ivec2(x, y));
            sum += mix(vec4(0), weight * (is_field ? pixel : umbra_weigh(pixel)), bvec4(counts));
            total += counts ? weight : 0.0;
        }
    }
}

/// @reach src 14
/// @reach sharpness 14
/// @scale color_2 0.5
/// @scale sharpness_2 0.5
/// @scale color_4 0.25
/// @scale sharpness_4 0.25
/// @scale color_8 0.125
/// @scale sharpness_8 0.125
/// @reach color_2 14
/// @reach sharpness_2 14
/// @reach color_4 14
/// @reach sharpness_4 14
/// @reach color_8 14
/// @reach sharpness_8 14
/// @takes edge, alpha
/// @loops 3000
vec4 lens_blur_gather(Image src, Image sharpness, Image color_2, Image sharpness_2, Image color_4, Image sharpness_4,
                      Image color_8, Image sharpness_8) {
    float radius = MOST_RADIUS - umbra_fetch(sharpness, ivec2(umbra_xy)).r, total = 0.0;
    vec4 sum = vec4(0);
    if (radius <= MOST_TEXELS)
        gather(src, sharpness, 1.0, radius, src.is_field, sum, total);
    else if (radius <= 2.0 * MOST_TEXELS)
        gather(color_2, sharpness_2, 2.0, radius, src.is_field, sum, total);
    else if (radius <= 4.0 * MOST_TEXELS)
        gather(color_4, sharpness_4, 4.0, radius, src.is_field, sum, total);
    else
        gather(color_8, sharpness_8, 8.0, radius, src.is_field, sum, total);
    vec4 mean = src.is_field ? vec4(sum.rgb / total, 1) : umbra_unweigh(sum / total);
    return radius > 0.5 && total > 0.0 ? mean : umbra_fetch(src, ivec2(umbra_xy));
}
