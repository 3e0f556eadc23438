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
    vec2 xy;
    for (int axis = 0; axis < 2; axis++)
        xy[axis] = source_of(umbra_xy[axis], vec3(from[0][axis], from[1][axis], src.size[axis]),
                             vec3(to[0][axis], to[1][axis], umbra_size[axis]));
    return umbra_sample(src, xy);
}
