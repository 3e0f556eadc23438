#include "guided.glsl"

/// The slopes and the offset that best give one channel from the guide, in each window.
/// @param is_central  Whether the second moments were taken about the window's means.
/// @takes alpha
vec4 guided_fit(vec4 src, vec4 means, vec4 squares, vec4 crosses, vec4 products, float epsilon, bool is_central) {
    float scale = 1.0 / max(means.w, 1e-20);
    vec3 mean = means.xyz * scale, offset = is_central ? vec3(0) : mean;
    vec3 variance = max(squares.xyz * scale - offset * offset, 0.0), c = crosses.xyz * scale - offset * offset.yzx;
    vec3 b = (products.xyz - offset * products.w) * scale;
    // Beside a strong edge, an epsilon below the variance's own rounding error would leave the slopes to that error.
    vec3 ridge = max(vec3(epsilon), 4e-7 * variance), v = variance + ridge;
    // Elimination, as cofactors lose all their digits where the guide is grey.
    vec2 first = c.xz / v.x;
    float middle = max(v.y - first.x * c.x, ridge.y), second = (c.y - first.x * c.z) / middle;
    float last = max(v.z - first.y * c.z - second * second * middle, ridge.z);
    vec3 slopes;
    b.y -= first.x * b.x;
    slopes.z = (b.z - first.y * b.x - second * b.y) / last;
    slopes.y = b.y / middle - second * slopes.z;
    slopes.x = b.x / v.x - dot(first, slopes.yz);
    return weight_of(src) > 0.0 ? weight_of(src) * vec4(slopes, products.w * scale - dot(slopes, mean)) : vec4(0);
}
