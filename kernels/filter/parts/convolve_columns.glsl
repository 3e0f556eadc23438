// An invocation makes ROWS results down a column. The window IS_POSITIVE if no weight is below 0, IS_SMALL if it is at
// most 3 x 3, and IS_LARGE if the rounding errors of a plain sum would show.
/// @constant int TAPS, ROWS
/// @constant bool KEEPS_ALPHA, IS_POSITIVE, IS_SMALL, IS_LARGE
#extension GL_EXT_control_flow_attributes : require

// Kahan summation: moves `pending` into `total`, and leaves in `pending` what rounding lost.
void carry(inout vec4 total, inout vec4 pending) {
    precise vec4 sum = total + pending, lost = pending - (sum - total);
    total = sum;
    pending = mix(vec4(0), lost, lessThan(abs(sum), vec4(3e38)));
}

// Sums ROWS windows, one below another. In place of alpha they sum 1 - alpha, unless `by_size` is set. Taking TAPS
// weights in each iteration keeps the largest window within lavapipe's loop budget.
void add_up(Image src, List weights, ivec2 window, bool by_size, out vec4 sums[ROWS]) {
    ivec2 corner = umbra_thread * ivec2(1, ROWS) - (window >> 1), step_ = ivec2(0);
    vec4 totals[ROWS];
    [[unroll]] for (int row = 0; row < ROWS; row++)
        sums[row] = totals[row] = vec4(0);
    for (int item = 0; item < weights.count; item++) {
        vec4 pixels[ROWS + TAPS - 1];
        [[unroll]] for (int i = 0; i < ROWS + TAPS - 1; i++) {
            pixels[i] = umbra_weigh(src, umbra_fetch(src, corner + step_ + ivec2(0, i)));
            pixels[i].a = by_size || umbra_alpha_is_data ? pixels[i].a : 1.0 - pixels[i].a;
        }
        [[unroll]] for (int tap = 0; tap < TAPS; tap++) {
            float weight = umbra_lists[weights.first + 4 * item + tap / 4][tap % 4];
            weight = by_size ? abs(weight) : weight;
            // A weight of 0 leaves out even an infinite pixel.
            bvec4 counts = bvec4(any(bvec2(src.holds_bytes, weight != 0.0)));
            [[unroll]] for (int row = 0; row < ROWS; row++)
                sums[row] = mix(sums[row], sums[row] + weight * pixels[row + tap], counts);
        }
        [[unroll]] for (int row = 0; row < (IS_LARGE ? ROWS : 0); row++)
            carry(totals[row], sums[row]);
        step_ = step_.y + TAPS < window.y ? step_ + ivec2(0, TAPS) : ivec2(step_.x + 1, 0);
    }
    if (IS_LARGE)
        sums = totals;
}

/// Transparent pixels count as the mean visible colour, so a shape's outline is not an edge in colour.
/// @param weights  each {a, b, c, d}  TAPS of a column's, then zeros.
/// @param total    The sum of the weights.
/// @componentwise
/// @takes edge, alpha
/// @workgroup max(ROWS <= 8 ? 32 : 16, umbra_row_threads)
/// @pixels 1, ROWS
/// @reads_seldom IS_SMALL
void convolve_columns(Image src, List weights, ivec2 window, float total) {
    ivec2 first = umbra_thread * ivec2(1, ROWS);
    vec4 sums[ROWS], visible[ROWS];
    add_up(src, weights, window, IS_POSITIVE, sums);
    bool hides = false;
    [[unroll]] for (int row = 0; row < ROWS; row++)
        hides = hides || sums[row].a != 0.0;
    if (!IS_POSITIVE && hides && !umbra_alpha_is_data && !src.is_field) {
        add_up(src, weights, window, true, visible);
        [[unroll]] for (int row = 0; row < ROWS; row++) {
            sums[row].rgb += sums[row].a == 0.0 ? vec3(0) : sums[row].a * umbra_unweigh(visible[row]).rgb;
            sums[row].a = visible[row].a == 0.0 ? 2.0 * total : sums[row].a;
        }
    }
    [[unroll]] for (int row = 0; row < ROWS; row++) {
        ivec2 at = first + ivec2(0, row);
        vec4 result = IS_POSITIVE ? vec4(total * umbra_unweigh(sums[row] / total).rgb, sums[row].a / total)
                                  : vec4(sums[row].rgb, KEEPS_ALPHA ? umbra_fetch(src, at).a : 1.0 - sums[row].a / total);
        result.a = KEEPS_ALPHA ? result.a : clamp(result.a, 0.0, 1.0);
        sums[row] = src.is_field ? vec4(sums[row].rgb, 1) : umbra_alpha_is_data ? sums[row] : result;
        if (row % 2 == 1)
            umbra_emit_pair(at - ivec2(0, 1), sums[row & -2], sums[row]);
    }
}
