/// The colour that a guide shows, from its surface and its light with no alpha.
vec4 guided_glowing_guide(vec4 surface, vec4 light) {
    return vec4(surface.rgb + light.rgb, surface.a);
}
