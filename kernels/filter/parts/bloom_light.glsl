/// The light that a pixel gives off, in its own hue. It is clamped to a finite value, or one pixel would spoil the
/// whole blur.
/// @componentwise
vec4 bloom_light(vec4 src, float threshold) {
    vec3 color = mix(vec3(0), min(src.rgb, 65504.0), greaterThan(src.rgb, vec3(0)));
    float peak = max(color.r, max(color.g, color.b));
    bool glows = peak > max(threshold, 0.0) && src.a > 0.0;
    return vec4(glows ? color * (min(src.a, 1.0) * (peak - threshold) / peak) : vec3(0), 1);
}
