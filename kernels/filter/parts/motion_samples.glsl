/// The mean of samples along a line, at most a pixel apart.
/// @param offset  in [-1000, 1000]
/// @componentwise
/// @reach src 0.5 * offset
/// @loops 1415
/// @range src
vec4 motion_samples(Image src, vec2 offset) {
    offset = mix(clamp(offset, -1000.0, 1000.0), vec2(0), isnan(offset));
    float count = max(ceil(length(offset) - 1e-3), 1.0);
    vec4 sum = vec4(0);
    for (float i = 0.5; i < count; i++)
        sum += umbra_weigh(umbra_sample(src, umbra_xy + (i / count - 0.5) * offset));
    return src.is_field ? sum / count : umbra_unweigh(sum / count);
}
