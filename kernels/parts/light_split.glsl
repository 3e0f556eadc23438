/// Splits a pixel into a surface with its alpha, and opaque light. Premultiplied, the two add up to the pixel. The
/// light is the colour beyond white, to the extent that the pixel is transparent. So an opaque pixel has none, nor has
/// any colour within 0..1, and the soft edge of an object in front of a glow has some.
/// @param least_alpha  A bright pixel with less alpha than this is all light.
void light_split(vec4 src, float least_alpha, out vec4 surface, out vec4 light) {
    vec3 excess = src.rgb - clamp(src.rgb, -1.0, 1.0);
    bool glows = src.a > 0.0 && src.a < 1.0 && excess != vec3(0) && all(lessThan(abs(src.rgb), vec3(3e38)));
    vec3 kept = src.a < least_alpha ? vec3(0) : clamp(src.rgb, -1.0, 1.0) + src.a * excess;
    surface = vec4(glows ? kept : src.rgb, src.a);
    light = vec4(glows ? (src.rgb - kept) * src.a : vec3(0), 1);
}
