/// The values to search, with the lowest float where there is none.
float peaks_values(vec4 field) {
    const float LARGEST = 3.4028234e38;
    return field.a > 0.0 && !isnan(field.r) ? clamp(field.r, -LARGEST, LARGEST) : -LARGEST;
}
