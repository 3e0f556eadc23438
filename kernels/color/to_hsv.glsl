/// Converts RGB to (hue, saturation, value). Hue is in degrees from 0 to 360, and is 0 for a grey.
/// @param src  The image to convert.
/// @unbounded
/// @encodes other
/// @example photo:to_hsv() / { 360, 1, 1 }
vec4 to_hsv(vec4 src) {
    float value = max(src.r, max(src.g, src.b)), spread = value - min(src.r, min(src.g, src.b));
    float sixths = value == src.r ? (src.g - src.b) / spread + (src.g < src.b ? 6.0 : 0.0)
                 : value == src.g ? (src.b - src.r) / spread + 2.0
                                  : (src.r - src.g) / spread + 4.0;
    return vec4(spread > 1e-30 ? 60.0 * sixths : 0.0, abs(value) > 1e-30 ? spread / value : 0.0, value, src.a);
}
