/// The mean of each line of `length` pixels along `axis`. The pass along rows comes first, and premultiplies.
/// @param axis  of [x, y]
/// @componentwise
/// @gain 1
vec4 pixelate_shrink(Image src, int axis, int length_) {
    ivec2 at = ivec2(umbra_xy);
    int first = at[axis] * length_, count = min(length_, src.size[axis] - first);
    vec4 sum = vec4(0);
    for (at[axis] = first; at[axis] < first + count; at[axis]++)
        sum += axis == 0 ? umbra_weigh(umbra_fetch(src, at)) : umbra_fetch(src, at);
    return axis == 0 || src.is_field ? sum / float(count) : umbra_unweigh(sum / float(count));
}
