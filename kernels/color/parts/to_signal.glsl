#include "transfer.glsl"

const int ENCODED = 0, LINEAR = 1, SIGNAL = 2;

// The EETF of ITU-R BT.2390, with black at 0. `peaks` are the source's and the target's, as light.
// It maps the brightest channel and scales the others alike, so that hue is kept and no channel clips.
vec3 map_tones(vec3 light, vec2 peaks) {
    light = clamp(light, 0.0, 1e30);
    float brightest = max(light.r, max(light.g, light.b));
    vec3 coded = light_to_pq(vec3(brightest, peaks));
    float level = min(coded.x / coded.y, 1.0), top = coded.z / coded.y, knee = 1.5 * top - 0.5;
    float t = (level - knee) / (1.0 - knee), t2 = t * t, t3 = t2 * t;
    float mapped = (2.0 * t3 - 3.0 * t2 + 1.0) * knee + (t3 - 2.0 * t2 + t) * (1.0 - knee) + (3.0 * t2 - 2.0 * t3) * top;
    return level > knee ? light * (pq_to_light(vec3(mapped * coded.y)).x / brightest) : light;
}

vec3 flatten_over(vec3 background, vec3 color, float alpha) {
    return alpha >= 1.0 ? color : alpha > 0.0 ? background + (color - background) * alpha : background;
}

/// From the working space to a target's signal. `red`, `green` and `blue` are the rows of the matrix
/// from sRGB's primaries to the target's.
/// @param given       of [encoded, linear, signal]  What `src` holds. A signal is only flattened.
/// @param curve       of [srgb, power, pq, hlg, linear]
/// @param converts_primaries  = false
/// @param maps_tones  = false
/// @param flattens    = false
/// @param background  Linear light if `src` is, so that light with no alpha adds to it; else a signal.
/// @variant converts_primaries, maps_tones, flattens
vec4 to_signal(vec4 src, int given, int curve, float gamma, bool converts_primaries, vec3 red, vec3 green, vec3 blue,
               bool maps_tones, vec2 peaks, bool flattens, vec3 background) {
    vec3 color = given == ENCODED ? umbra_to_linear(src.rgb) : src.rgb;
    if (flattens && given == LINEAR)
        color = flatten_over(background, color, src.a);
    if (converts_primaries)
        color = change_primaries(color, red, green, blue);
    if (maps_tones)
        color = map_tones(color, peaks);
    if (given != SIGNAL)
        color = light_to_signal(color, curve, gamma);
    if (flattens && given != LINEAR)
        color = flatten_over(background, src.a < 1.0 && curve != CURVE_LINEAR ? umbra_unit(color) : color, src.a);
    return vec4(color, flattens ? 1.0 : src.a);
}
