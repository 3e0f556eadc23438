#extension GL_EXT_control_flow_attributes : require

// A near window takes a whole row a turn. A far one takes enough to stay within lavapipe's loop budget.
const int MOST_NEAR_TAPS = 21, FAR_TAPS = 8;
const float HALF_LOG2_E = 0.72134752;

/// Blurs among similar colours only, so edges stay sharp. It keeps alpha.
/// @param src    The image to smooth.
/// @param sigma  = 2 in [0, 100]  Of the Gaussian over distance, which ends at 3 sigma. The cost grows as its square.
/// @param range  = 0.1 in [0, 65504]  Of the Gaussian over the root mean square difference in colour.
/// @componentwise
/// @reach src 3 * sigma
/// @loops 48000
/// @range src
/// @example photo:bilateral(3, 0.15)
vec4 bilateral(Image src, float sigma, float range) {
    ivec2 at = ivec2(umbra_xy);
    bool is_near = src.reach_kind == UMBRA_LITERAL_REACH;
    int reach = is_near ? src.reach : sigma > 0.0 ? int(ceil(3.0 * min(sigma, 100.0))) : 0;
    int taps = is_near ? 2 * reach + 1 : FAR_TAPS;
    float by_place = -HALF_LOG2_E / max(sigma * sigma, 1e-20), total = 0.0;
    float by_color = -HALF_LOG2_E / max((umbra_alpha_is_data ? 4.0 : 3.0) * range * range, 1e-20);
    vec4 own = umbra_fetch(src, at), sum = vec4(0);
    for (int down = -reach; down <= reach; down++) {
        vec4 row = vec4(0);
        float row_total = 0.0;
        for (int first = -reach; first <= reach; first += taps) {
            [[unroll]] for (int tap = 0; tap < MOST_NEAR_TAPS; tap++) {
                if (tap >= taps)
                    continue;
                int across = first + tap;
                vec4 pixel = umbra_fetch(src, at + ivec2(across, down));
                vec4 change = umbra_alpha_is_data ? pixel - own : vec4(pixel.rgb - own.rgb, 0);
                float apart = umbra_alpha_is_data ? dot(change, change) : dot(change.rgb, change.rgb);
                float power = by_place * float(across * across) + by_color * apart;
                // NaN fails the comparison, so it stays in its own pixel.
                bool counts = across <= reach && (src.holds_bytes || power > -120.0);
                float weight = counts ? (umbra_alpha_is_data ? 1.0 : pixel.a) * exp2(power) : 0.0;
                row.rgb = counts ? row.rgb + change.rgb * weight : row.rgb;
                row.a = counts && umbra_alpha_is_data ? row.a + change.a * weight : row.a;
                row_total += weight;
            }
        }
        float share = exp2(by_place * float(down * down));
        sum += share * row;
        total += share * row_total;
    }
    return (umbra_alpha_is_data || own.a > 0.0) && total > 0.0 ? own + sum / total : own;
}
