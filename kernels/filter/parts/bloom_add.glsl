/// Adds light, and just enough opacity to show it.
/// @param blurred  The light. Its alpha is below 1 only near a clear edge.
/// @componentwise
vec4 bloom_add(vec4 src, vec4 blurred, float amount) {
    vec3 glow = blurred.rgb * (blurred.a * amount);
    float alpha = src.a + (1.0 - src.a) * min(max(glow.r, max(glow.g, glow.b)), 1.0);
    return alpha > 0.0 ? vec4(((src.a > 0.0 ? src.rgb * src.a : vec3(0)) + glow) / alpha, alpha) : src;
}
