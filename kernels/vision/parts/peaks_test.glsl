float value_at(Image image, ivec2 at) {
    return umbra_fetch(image, at).r;
}

/// The value of each peak, and the lowest float elsewhere. Nearly every pixel fails at its nearest neighbours.
/// @param row_maxima  The highest value within `spacing` along each row.
/// @reach values spacing
/// @reach row_maxima spacing
/// @takes nothing
/// @loops 1000
float peaks_test(Image values, Image row_maxima, int spacing) {
    ivec2 at = ivec2(umbra_xy);
    float own = value_at(values, at);
    bool is_peak = own >= value_at(row_maxima, at);
    for (int step_ = 1; step_ <= spacing && is_peak; step_++) {
        bool beats_left = at.x < step_ || own > value_at(values, at - ivec2(step_, 0));
        bool beats_above = at.y < step_ || own > value_at(row_maxima, at - ivec2(0, step_));
        is_peak = beats_left && beats_above && own >= value_at(row_maxima, at + ivec2(0, step_));
    }
    return is_peak ? own : -3.4028234e38;
}
