// A workgroup is one row of invocations, each with a column of ROWS pixels. For each offset, an invocation sums the
// squared differences down its own column, and its neighbours' sums complete each patch. The invocations at both ends
// only supply such sums. Offsets are tried from the top down, so each new one needs only one more pixel.
// The loops select with mix, because each branch in a loop doubles SwiftShader's compile time.
#extension GL_EXT_control_flow_attributes : require

const int THREADS = 128, ROWS = 8, MOST_PATCH = 7, MOST_COLUMN = ROWS + 2 * MOST_PATCH;

// Odd and even offsets use different halves, so one barrier for each is enough.
shared vec4 column_sums[2][ROWS / 4][THREADS];

// Pixel i of a column is in row i - MOST_PATCH of the tile.
bool is_in_patches(int i, int patch_) {
    return uint(i - MOST_PATCH + patch_) < uint(ROWS + 2 * patch_);
}

// For each row, the sum of the squared differences over the height of its patch.
void sum_column(Image src, vec4 own[MOST_COLUMN], vec4 other[MOST_COLUMN], int patch_, out vec4 sums[ROWS / 4]) {
    float squares[MOST_COLUMN];
    [[unroll]] for (int i = 0; i < MOST_COLUMN; i++) {
        vec4 change = other[i] - own[i];
        squares[i] = mix(0.0, src.is_field ? 3.0 * change.r * change.r : dot(change, change), is_in_patches(i, patch_));
    }
    // Two rows share all but one term.
    [[unroll]] for (int row = 0; row < ROWS; row += 2) {
        int upper = MOST_PATCH + row, lower = upper + 1;
        vec2 ends = vec2(squares[upper], squares[lower]);
        float shared_terms = 0.0;
        [[unroll]] for (int step_ = 1; step_ <= MOST_PATCH; step_++) {
            shared_terms = mix(shared_terms, shared_terms + ends.x + ends.y, step_ <= patch_);
            ends = mix(ends, vec2(squares[upper - step_], squares[lower + step_]), bvec2(step_ <= patch_));
        }
        sums[row >> 2][row & 3] = shared_terms + ends.x;
        sums[row >> 2][row + 1 & 3] = shared_terms + ends.y;
    }
}

// Adds the sums of the columns on both sides.
void sum_across(int half_, int patch_, inout vec4 sums[ROWS / 4]) {
    int column = int(gl_LocalInvocationID.x), inner = clamp(column, MOST_PATCH, THREADS - 1 - MOST_PATCH);
    [[unroll]] for (int i = 0; i < ROWS / 4; i++)
        column_sums[half_][i][column] = sums[i];
    barrier();
    for (int step_ = 1; step_ <= patch_; step_++) {
        [[unroll]] for (int i = 0; i < ROWS / 4; i++)
            sums[i] += column_sums[half_][i][inner - step_] + column_sums[half_][i][inner + step_];
    }
}

/// Removes noise and keeps edges and texture, by non-local means. Each pixel becomes a weighted mean of the pixels
/// around it. A neighbour's weight is exp(-d / strength^2), where d is the mean squared difference between its
/// patch and the pixel's own. It keeps alpha.
/// @param src       The image to clean.
/// @param strength  = 0.05 in [0, 65504]  About the noise's standard deviation. OpenCV's `h` is 255 times this.
/// @param patch     = 3 in [0, 7]  The radius of the square patches, in pixels.
/// @param search    = 5 in [0, 20]  The radius of the square that is searched, in pixels. The cost grows with the
///                  square of this radius.
/// @slider strength 0 0.3
/// @componentwise
/// @splits_light
/// @takes edge, alpha
/// @range src
/// @variant patch, search
/// @reach src 27
/// @workgroup 128, 1
/// @tile 114, 8
/// @loops 1700
/// @example photo:grain(0.08):denoise(0.07):mix(photo:grain(0.08), gpu:uv():channel("r"):less(0.5))
void denoise(Image src, float strength, int patch_, int search) {
    int column = int(gl_LocalInvocationID.x), half_ = 0;
    ivec2 top = umbra_group * ivec2(THREADS - 2 * MOST_PATCH, ROWS) + ivec2(column, 0) - MOST_PATCH;
    float terms = float((umbra_alpha_is_data ? 4 : 3) * (2 * patch_ + 1) * (2 * patch_ + 1));
    float falloff = -1.0 / (log(2.0) * terms * max(strength * strength, 1e-30)), totals[ROWS];
    vec4 own[MOST_COLUMN], other[MOST_COLUMN], means[ROWS];
    [[unroll]] for (int i = 0; i < MOST_COLUMN; i++)
        own[i] = umbra_weigh(src, umbra_fetch(src, top + ivec2(0, i)));
    [[unroll]] for (int row = 0; row < ROWS; row++)
        means[row] = vec4(0), totals[row] = 0.0;
    for (int across = -search; across <= search; across++) {
        [[unroll]] for (int i = 0; i < MOST_COLUMN; i++)
            other[i] = umbra_weigh(src, umbra_fetch(src, top + ivec2(across, i - search)));
        for (int down = -search; down <= search; down++, half_ ^= 1) {
            vec4 next = umbra_fetch(src, top + ivec2(across, down + MOST_PATCH + ROWS + patch_)), distances[ROWS / 4];
            sum_column(src, own, other, patch_, distances);
            sum_across(half_, patch_, distances);
            [[unroll]] for (int row = 0; row < ROWS; row++) {
                // NaN fails the comparison, so it stays in its own pixel.
                float power = falloff * distances[row >> 2][row & 3], weight = exp2(power);
                bool counts = src.holds_bytes || power > -120.0;
                means[row] = mix(means[row], means[row] + weight * other[MOST_PATCH + row], bvec4(counts));
                totals[row] = mix(totals[row], totals[row] + weight, counts);
            }
            next = umbra_weigh(src, next);
            [[unroll]] for (int i = 0; i < MOST_COLUMN; i++)
                other[i] = mix(next, other[min(i + 1, MOST_COLUMN - 1)], bvec4(i + 1 < MOST_PATCH + ROWS + patch_));
        }
    }
    if (column < MOST_PATCH || column >= THREADS - MOST_PATCH)
        return;
    [[unroll]] for (int row = 0; row < ROWS; row++) {
        ivec2 at = top + ivec2(0, MOST_PATCH + row);
        vec4 pixel = umbra_fetch(src, at), sum = means[row];
        vec4 mean = umbra_alpha_is_data ? sum / totals[row] : vec4(sum.rgb / sum.a, pixel.a);
        umbra_emit(at, mix(pixel, mean, bvec4(umbra_alpha_is_data ? totals[row] > 0.0 : sum.a > 0.0 && pixel.a > 0.0)));
    }
}
