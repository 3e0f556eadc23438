#include <color.glsl>

/// Maps a field to colours, by interpolating between colour stops. Values beyond the first or last stop take that
/// stop's colour.
/// @param src    The field to colour. For a photo, take `channel "luma"` first.
/// @param stops  each {position, color}  The stops, as {{position, color}, ...}, in any order. Two stops at the
///               same position make a hard edge.
/// @paints
/// @example photo:channel("luma"):ramp { { 0.1, "#1b0c41" }, { 0.5, "#cf4446" }, { 0.9, "#fcffa4" } }
vec4 ramp(float src, List stops) {
    int below = -1, above = -1;
    float low = 0.0, high = 0.0;
    for (int i = 0; i < stops.count; i++) {
        float position = umbra_at(stops, i, 0).x;
        bool is_passed = position <= src;
        if (is_passed && (below < 0 || position >= low))
            below = i, low = position;
        if (!is_passed && (above < 0 || position < high))
            above = i, high = position;
    }
    float t = below < 0 ? 1.0 : above < 0 ? 0.0 : (src - low) / (high - low);
    return umbra_fade(umbra_at(stops, below, 1), umbra_at(stops, above, 1), t);
}
