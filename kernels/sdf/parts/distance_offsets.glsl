// Marks a pixel whose value says only which side of the outline it is on.
const float HARD = 1e9;

float value_at(Image mask, int across, int down) {
    return umbra_fetch(mask, ivec2(umbra_xy) + ivec2(across, down)).x;
}

// The slope on the steeper side. A step that lies wholly within this pixel counts as one pixel wide.
float slope_along(Image mask, float own, ivec2 axis) {
    float before = value_at(mask, -axis.x, -axis.y), after = value_at(mask, axis.x, axis.y);
    bool is_step = before == value_at(mask, -2 * axis.x, -2 * axis.y) && after == value_at(mask, 2 * axis.x, 2 * axis.y);
    return is_step ? abs(after - before) : max(abs(own - before), abs(after - own));
}

/// The signed distance of the pixels beside a soft outline, from their values. Others get HARD.
float distance_offsets(Image mask, float threshold) {
    float own = value_at(mask, 0, 0);
    vec4 around = vec4(value_at(mask, -1, 0), value_at(mask, 1, 0), value_at(mask, 0, -1), value_at(mask, 0, 1));
    bool is_inside = own >= threshold;
    bool is_beside = greaterThanEqual(around, vec4(threshold)) != bvec4(is_inside);
    bool is_between = any(lessThan(around, vec4(own))) && any(greaterThan(around, vec4(own)));
    float slope = length(vec2(slope_along(mask, own, ivec2(1, 0)), slope_along(mask, own, ivec2(0, 1))));
    float offset = abs(threshold - own) / slope;
    offset = is_beside && is_between && offset <= 1.0 ? max(offset, 1e-20) : HARD;
    return is_inside ? -offset : offset;
}
