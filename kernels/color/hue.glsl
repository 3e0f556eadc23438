/// Rotates the hue, and keeps the saturation and value of HSV.
/// @param src    The image to change.
/// @param angle  = 0 in [-1e7, 1e7]  In degrees: 120 takes red to green, and green to blue.
/// @example photo:hue(120)
vec4 hue(vec4 src, float angle) {
    vec3 c = src.rgb;
    float low = min(c.r, min(c.g, c.b)), high = max(c.r, max(c.g, c.b)), chroma = high - low;
    float lean = high == c.r ? c.g - c.b : high == c.g ? c.b - c.r + 2.0 * chroma : c.r - c.g + 4.0 * chroma;
    float turns = lean / max(6.0 * chroma, 1e-30) + (angle - 360.0 * round(angle / 360.0)) / 360.0;
    // A channel is full within a sixth of a turn of its primary, and empty beyond a third.
    vec3 away = turns - vec3(0, 1, 2) / 3.0;
    return vec4(low + chroma * clamp(2.0 - 6.0 * abs(away - round(away)), 0.0, 1.0), src.a);
}
