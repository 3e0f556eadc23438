// An invocation walks down this many columns.
/// @constant int COLUMNS = 2
#extension GL_EXT_control_flow_attributes : require

// Lumas are whole 16-bit levels, whose sums are exact. Two neighbours then agree on which of them is the stronger.
const float LEVELS = 65535.0, FULL = 4.0 * 255.0, TAN_22_5 = 0.41421356;
const int SLOPES = COLUMNS + 2, AT_ONCE = 3;

// For each pixel of a row, computes the difference between its neighbours, and their weighted sum.
void read_row(Image luma, ivec2 first, out vec2 row[SLOPES]) {
    float levels[SLOPES + 2];
    [[unroll]] for (int i = 0; i < SLOPES + 2; i++)
        levels[i] = round(LEVELS * umbra_fetch(luma, first + ivec2(i - 2, 0)).r);
    [[unroll]] for (int i = 0; i < SLOPES; i++)
        row[i] = vec2(levels[i + 2] - levels[i], levels[i] + 2.0 * levels[i + 1] + levels[i + 2]);
}

// The squared strength, in 8-bit levels, so that the strengths of an 8-bit image are whole numbers and tie exactly.
float strength_of(vec2 slope) {
    slope = round(slope * (256.0 / 257.0)) / 256.0;
    precise float strength = slope.x * slope.x + slope.y * slope.y;
    return strength;
}

// `around` is by row. Of two that tie in a row or a column, the first wins.
bool is_ridge(vec2 slope, mat3 around) {
    bvec2 steps = greaterThanEqual(abs(slope), TAN_22_5 * abs(slope.yx));
    vec2 diagonal = mix(vec2(around[0].x, around[2].z), vec2(around[0].z, around[2].x), bvec2(slope.x * slope.y < 0.0));
    vec2 straight = mix(vec2(around[0].y, around[2].y), around[1].xz, steps.xx);
    float own = around[1].y;
    return mix(all(bvec2(own > straight.x, own >= straight.y)), all(greaterThan(vec2(own), diagonal)), all(steps));
}

/// Non-maximum suppression. It gives the ridges above `low` and those above `high`, as the cells of words.glsl. A word
/// is 32 pixels of a column, so the result is transposed.
/// @workgroup 128
/// @tile 1, 128 * COLUMNS
/// @reads_seldom
void canny_ridges(Image luma, float low, float high) {
    ivec2 cell = umbra_group * umbra_tile_size + ivec2(0, COLUMNS * gl_LocalInvocationID.x), first = ivec2(cell.y, 32 * cell.x);
    if (cell.y >= umbra_end.y)
        return;
    vec2 limits = FULL * vec2(low, high) * FULL * vec2(low, high), rows[3][SLOPES], slopes[2][SLOPES];
    vec3 strengths[SLOPES];
    uvec2 words[COLUMNS];
    [[unroll]] for (int i = 0; i < SLOPES; i++)
        rows[1][i] = rows[2][i] = slopes[1][i] = vec2(0), strengths[i] = vec3(0), words[i % COLUMNS] = uvec2(0);
    // What the first four rows give is shifted out again.
    [[dont_unroll]] for (int top = -2; top < 34; top += AT_ONCE) {
        [[unroll]] for (int iteration = 0; iteration < AT_ONCE; iteration++) {
            ivec2 at = first + ivec2(0, top + iteration);
            rows[0] = rows[1], rows[1] = rows[2], slopes[0] = slopes[1];
            read_row(luma, at, rows[2]);
            [[unroll]] for (int i = 0; i < SLOPES; i++) {
                slopes[1][i] = vec2(rows[0][i].x + 2.0 * rows[1][i].x + rows[2][i].x, rows[2][i].y - rows[0][i].y);
                bool is_inside = all(lessThan(uvec2(at + ivec2(i - 1, -1)), uvec2(luma.size)));
                strengths[i] = vec3(strengths[i].yz, mix(0.0, strength_of(slopes[1][i]), is_inside));
            }
            [[unroll]] for (int i = 0; i < COLUMNS; i++) {
                mat3 around = transpose(mat3(strengths[i], strengths[i + 1], strengths[i + 2]));
                vec2 height = vec2(mix(0.0, around[1].y, is_ridge(slopes[0][i + 1], around)));
                words[i] = words[i] >> 1 | uvec2(greaterThan(height, limits)) << 31;
            }
        }
    }
    [[unroll]] for (int i = 0; i < COLUMNS; i++)
        umbra_emit(cell + ivec2(0, i), vec4(words[i] & 0xffffu, words[i] >> 16).xzyw);
}
