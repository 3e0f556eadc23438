// A workgroup walks along LINES neighbouring lines together. In each iteration, each of a line's PARTS invocations
// scans a run of it starting from zero, and then adds the carry from the runs before that one.
/// @constant int AXIS, LINES, PARTS
/// @constant bool IS_BACKWARDS, STARTS_WITH_PIXEL
/// @constant macro PAIRS_ROWS
#extension GL_EXT_control_flow_attributes : require
#if PAIRS_ROWS
#extension GL_KHR_shader_subgroup_shuffle : require
#endif

const int RUN = 8;

// In place of alpha, `pixel` sums 1 - alpha, which is exactly 0 for an opaque line and `weight` for a transparent one.
struct Sum {
    vec4 pixel;
    float weight;
};

// Odd and even iterations use different halves, so one barrier in each is enough.
shared vec4 run_totals[2][PARTS > 1 ? LINES * PARTS : 1];
shared Sum handed_on[2][PARTS > 1 ? LINES : 1];

// Alpha uses the absolute values of the weights, so that it stays a mean.
vec4 factors(float factor) {
    return vec4(vec3(factor), umbra_alpha_is_data ? factor : abs(factor));
}

ivec2 place(Image src, int line, int along) {
    along = IS_BACKWARDS ? src.size[AXIS] - 1 - along : along;
    return AXIS == 0 ? ivec2(along, line) : ivec2(line, along);
}

void fetch_run(Image src, int line, int first, out vec4 pixels[RUN]) {
    [[unroll]] for (int i = 0; i < RUN; i++)
        pixels[i] = umbra_fetch(src, place(src, line, first + i));
}

vec4 start(Image src, vec4 pixel) {
    pixel = umbra_weigh(src, pixel);
    return vec4(pixel.rgb, umbra_alpha_is_data ? pixel.a : 1.0 - pixel.a);
}

vec4 finish(Image src, Sum sum) {
    float alpha = sum.pixel.a == 0.0 ? 1.0 : 1.0 - sum.pixel.a / sum.weight;
    return src.is_field || umbra_alpha_is_data ? sum.pixel : umbra_unweigh(vec4(sum.pixel.rgb, alpha));
}

// Where a sector of memory holds two rows, neighbouring invocations swap a pixel, so that each store covers both.
void emit_pair(ivec2 first_at, vec4 first, ivec2 second_at, vec4 second) {
#if PAIRS_ROWS
    bool is_odd = (gl_SubgroupInvocationID & 1) != 0;
    ivec2 swapped_at = subgroupShuffleXor(is_odd ? first_at : second_at, 1);
    vec4 swapped = subgroupShuffleXor(is_odd ? first : second, 1);
    umbra_emit(is_odd ? swapped_at : first_at, is_odd ? swapped : first);
    umbra_emit(is_odd ? second_at : swapped_at, is_odd ? second : swapped);
#else
    umbra_emit(first_at, first);
    umbra_emit(second_at, second);
#endif
}

/// @componentwise
/// @takes edge, alpha
/// @workgroup LINES, PARTS
/// @tile AXIS == 0 ? 1000000000 : LINES, AXIS == 0 ? LINES : 1000000000
/// @reads_seldom
void scan_lines(Image src, float keep, float add) {
    int own = int(gl_LocalInvocationID.x), part = int(gl_LocalInvocationID.y), line = umbra_group[1 - AXIS] * LINES + own;
    int count = IS_BACKWARDS ? src.size[AXIS] - umbra_first[AXIS] : umbra_end[AXIS];
    vec4 keeps = factors(keep), adds = factors(add), run_keeps = vec4(1), next[RUN];
    float run_weight = 0.0;
    [[unroll]] for (int i = 0; i < RUN; i++) {
        run_keeps *= keeps;
        run_weight = fma(keeps.a, run_weight, adds.a);
    }
    Sum sum = Sum(STARTS_WITH_PIXEL ? start(src, umbra_fetch(src, place(src, line, 0))) : vec4(0), float(STARTS_WITH_PIXEL));
    fetch_run(src, line, part * RUN, next);
    for (int base = 0, odd = 0; base < count; base += PARTS * RUN, odd ^= 1) {
        vec4 added[RUN], total = vec4(0);
        [[unroll]] for (int i = 0; i < RUN; i++) {
            added[i] = adds * start(src, next[i]);
            total = keeps * total + added[i];
        }
        fetch_run(src, line, base + (PARTS + part) * RUN, next);
        if (PARTS > 1) {
            run_totals[odd][part * LINES + own] = total;
            if (part == PARTS - 1)
                handed_on[odd][own] = sum;
            barrier();
            sum = handed_on[odd][own];
            for (int before = 0; before < part; before++)
                sum = Sum(run_keeps * sum.pixel + run_totals[odd][before * LINES + own], run_keeps.a * sum.weight + run_weight);
        }
        [[unroll]] for (int i = 0; i < RUN; i++) {
            sum = Sum(keeps * sum.pixel + added[i], keeps.a * sum.weight + adds.a);
            added[i] = finish(src, sum);
        }
        [[unroll]] for (int i = 0; i < RUN; i += 2) {
            int along = base + part * RUN + i;
            emit_pair(place(src, line, along), added[i], place(src, line, along + 1), added[i + 1]);
        }
    }
}
