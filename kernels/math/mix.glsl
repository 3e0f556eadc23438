/// Fades from a to b, alpha too. Each colour counts for as much as it is opaque.
/// @param a       The result at 0.
/// @param b       The result at 1.
/// @param amount  = 0.5  How far to go; outside 0..1 it extrapolates.
/// @componentwise
/// @example photo:mix(gpu:uv(), 0.5)
vec4 mix_(vec4 a, vec4 b, float amount) {
    float alpha = mix(a.a, b.a, amount);
    float share = a.a == b.a || alpha == 0.0 ? amount : amount * b.a / alpha;
    return vec4(mix(a.rgb, b.rgb, share), alpha);
}
