// The logarithm is relative to the peak, so that equal samples cancel exactly.
float log_at(Image correlation, ivec2 peak, int x, int y) {
    return log(max(umbra_fetch(correlation, peak + ivec2(x, y)).x, 1e-30) / max(umbra_fetch(correlation, peak).x, 1e-30));
}

/// The shift, from a Gaussian through the samples around the highest one. It is rounded to 1/64 of a pixel, so that
/// images which already agree are not resampled.
/// @takes edge
vec2 align_shift(vec2 highest, Image correlation) {
    ivec2 peak = ivec2(highest), size = correlation.size;
    vec2 before = vec2(log_at(correlation, peak, -1, 0), log_at(correlation, peak, 0, -1));
    vec2 after = vec2(log_at(correlation, peak, 1, 0), log_at(correlation, peak, 0, 1));
    vec2 slope = 0.5 * (after - before), bend = -before - after;
    float twist = 0.25 * (log_at(correlation, peak, 1, 1) + log_at(correlation, peak, -1, -1)
                          - log_at(correlation, peak, 1, -1) - log_at(correlation, peak, -1, 1));
    float determinant_ = bend.x * bend.y - twist * twist;
    vec2 offset = determinant_ > 1e-12 ? (bend.yx * slope + twist * slope.yx) / determinant_ : slope / max(bend, 1e-6);
    return vec2(peak - size * ivec2(greaterThan(2 * peak, size))) + round(64.0 * clamp(offset, -1.0, 1.0)) / 64.0;
}
