/// Adds light to a surface, whose alpha it keeps. Light that is fainter than white at `tiny_alpha` is only a filter's
/// rounding error, because light_split never gives any so faint.
/// @param light       Its alpha is below 1 only near a clear edge.
/// @param tiny_alpha  The alpha that holds light where the surface has less.
vec4 light_join(vec4 surface, vec4 light, float tiny_alpha) {
    vec3 added = light.a > 0.0 ? light.rgb * light.a : vec3(0);
    float alpha = max(surface.a, tiny_alpha);
    vec3 own = surface.a > 0.0 ? surface.rgb * surface.a : vec3(0);
    return all(lessThan(abs(added), vec3(tiny_alpha))) ? surface : vec4((own + added) / alpha, alpha);
}
