#include "parts/reflect.glsl"

// The sum of the two samples that lie an offset away on opposite sides.
float pair(Image src, int x, int y) {
    ivec2 at = ivec2(umbra_xy), offset = ivec2(x, y);
    return umbra_fetch(src, reflect_inside(at - offset, src.size)).r + umbra_fetch(src, reflect_inside(at + offset, src.size)).r;
}

/// Reconstructs colour from the Bayer mosaic of a camera's sensor. It uses the linear filter of Malvar, He and
/// Cutler, which may overshoot a little beside a sharp edge. It keeps alpha.
/// @param src      The mosaic, in its first channel.
/// @param pattern  = rggb of [rggb, grbg, gbrg, bggr]  The colours of the top left 2 x 2 pixels, in reading order.
/// @reach src 2
/// @takes nothing
/// @example photo:channel("r"):mix(photo:channel "b", gpu:xy():channel("g"):floor() % 2)
///   :mix(photo:channel "g", gpu:checker(1, 0, 1)):demosaic()
vec4 demosaic(Image src, int pattern) {
    vec4 own = umbra_fetch(src, ivec2(umbra_xy));
    vec2 near = vec2(pair(src, 1, 0), pair(src, 0, 1)), far = vec2(pair(src, 2, 0), pair(src, 0, 2));
    float diagonal = pair(src, 1, 1) + pair(src, 1, -1);
    // At a red or a blue sample: green, and the other of the two.
    float green = (4.0 * own.r + 2.0 * (near.x + near.y) - (far.x + far.y)) / 8.0;
    float opposite = (6.0 * own.r + 2.0 * diagonal - 1.5 * (far.x + far.y)) / 8.0;
    // At a green sample: the colour that its row has, and the one that its column has.
    vec2 beside = (5.0 * own.r + 4.0 * near - diagonal - far + 0.5 * far.yx) / 8.0;
    // Red lies at (0, 0) of these, and blue at (1, 1).
    ivec2 place = ivec2(umbra_xy) + ivec2(pattern, pattern >> 1) & 1;
    vec3 color = place.x == place.y ? vec3(own.r, green, opposite) : vec3(beside.x, own.r, beside.y);
    return vec4(place.y == 0 ? color : color.bgr, own.a);
}
