// The weights of the bilateral filter. Each is computed as a power of 2.
#extension GL_EXT_control_flow_attributes : require

const float HALF_LOG2_E = 0.72134752;

// How much the exponent falls for each squared pixel of distance.
float place_falloff(float sigma) {
    return -HALF_LOG2_E / max(sigma * sigma, 1e-20);
}

float color_falloff(float range) {
    return -HALF_LOG2_E / max((umbra_alpha_is_data ? 4.0 : 3.0) * range * range, 1e-20);
}

// Weighted differences from a pixel's own colour, and the sum of the weights.
struct Sums {
    vec4 change;
    float weight;
};

const Sums NO_SUMS = Sums(vec4(0), 0.0);

// `by_place` is the exponent for the pixel's distance.
void add_tap(Image src, inout Sums sums, vec4 own, vec4 pixel, float by_place, float by_color, bool is_within) {
    vec4 change = umbra_alpha_is_data ? pixel - own : vec4(pixel.rgb - own.rgb, 0);
    float apart = umbra_alpha_is_data ? dot(change, change) : dot(change.rgb, change.rgb);
    float power = by_place + by_color * apart;
    // NaN fails the comparison, so it stays in its own pixel.
    bool counts = is_within && (src.holds_bytes || power > -120.0);
    float weight = counts ? (umbra_alpha_is_data ? 1.0 : pixel.a) * exp2(power) : 0.0;
    sums.change.rgb = counts ? sums.change.rgb + change.rgb * weight : sums.change.rgb;
    sums.change.a = counts && umbra_alpha_is_data ? sums.change.a + change.a * weight : sums.change.a;
    sums.weight += weight;
}

void add_row(inout Sums sums, Sums row, float by_place) {
    float share = exp2(by_place);
    sums.change += share * row.change;
    sums.weight += share * row.weight;
}

vec4 smoothed(vec4 own, Sums sums) {
    return (umbra_alpha_is_data || own.a > 0.0) && sums.weight > 0.0 ? own + sums.change / sums.weight : own;
}
