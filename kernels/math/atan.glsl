/// The angle of the point (x, y), in degrees from -180 to 180, with y's alpha. The angle of (0, 0) is 0.
/// @param y  The y coordinate, which points down.
/// @param x  = 1  The x coordinate, which points right.
/// @componentwise
/// @operand x
/// @range [-180, 180]
/// @example (gpu:xy():channel "g" - 48):atan(gpu:xy():channel "r" - 64) / 360 + 0.5
vec4 atan_(vec4 y, vec4 x) {
    vec3 larger = max(abs(x.rgb), abs(y.rgb));
    vec3 scale = mix(vec3(1), vec3(0.125), greaterThan(larger, vec3(1e37)));
    vec3 angle = degrees(atan(min(abs(x.rgb), abs(y.rgb)) * scale / max(larger * scale, 1.2e-38)));
    angle = mix(angle, 90.0 - angle, greaterThan(abs(y.rgb), abs(x.rgb)));
    angle = mix(angle, 180.0 - angle, lessThan(x.rgb, vec3(0)));
    return vec4(mix(angle, -angle, lessThan(y.rgb, vec3(0))), y.a);
}
