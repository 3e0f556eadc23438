// Along one axis. `from` and `to` are where the middle starts and ends, and the whole length. A sample stays within its
// own slice, so the slices do not bleed into each other.
float source_of(float position, vec3 from, vec3 to) {
    vec4 ends = position < to.x ? vec4(0, from.x, 0, to.x) : position < to.y ? vec4(from.xy, to.xy) : vec4(from.yz, to.yz);
    float scale = ends.y - ends.x == ends.w - ends.z ? 1.0 : (ends.y - ends.x) / (ends.w - ends.z);
    return clamp(ends.x + (position - ends.z) * scale, ends.x + 0.5, ends.y - 0.5);
}

/// @param from  The middle slice of `src`, as left, top, right and bottom.
/// @param to    That of the result.
/// @componentwise
/// @takes filter, alpha
/// @range src
vec4 nine_slice_sample(Image src, mat2 from, mat2 to) {
    return umbra_sample(src, vec2(source_of(umbra_xy.x, vec3(from[0].x, from[1].x, src.size.x), vec3(to[0].x, to[1].x, umbra_size.x)),
                                  source_of(umbra_xy.y, vec3(from[0].y, from[1].y, src.size.y), vec3(to[0].y, to[1].y, umbra_size.y))));
}
