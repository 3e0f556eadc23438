#extension GL_EXT_control_flow_attributes : require

// The composite defines GATHER (0 adds, 1 keeps the most, 2 the least), SIDE, whether `src` is the picture
// (IS_FIRST), whether one cell is left (IS_LAST), and whether this is for a DEVIATION from `centre`. A cell is two
// pixels, the pooled values and their weights, but the last is the statistic itself.
const vec4 NOTHING = vec4(GATHER == 0 ? 0.0 : GATHER == 1 ? -3.4028234e38 : 3.4028234e38);
const int AT_ONCE = SIDE / 8;

// Sums are scaled down as they grow, so that they cannot overflow.
const float SHARE = 1.0 / float(SIDE * SIDE);

shared vec4 all_values[128], all_weights[128];

vec4 gather(vec4 a, vec4 b) {
    return GATHER == 0 ? a + b : GATHER == 1 ? max(a, b) : min(a, b);
}

void add(Image src, ivec2 at, bool exists, vec4 centre, inout vec4 values, inout vec4 weights) {
    vec4 value = umbra_texel(src.slot, IS_FIRST ? at : at * ivec2(2, 1));
    float alpha = umbra_alpha_is_data ? 1.0 : value.a;
    vec4 weight = IS_FIRST ? vec4(mix(0.0, min(alpha, 1.0), alpha > 0.0)) : umbra_texel(src.slot, at * ivec2(2, 1) + ivec2(1, 0));
    value = DEVIATION && IS_FIRST ? (value - centre) * (value - centre) : value;
    // Bytes hide no infinity, so a weight of 0 leaves one out.
    if (src.holds_bytes && GATHER == 0) {
        alpha *= exists ? SHARE : 0.0;
        values += alpha * value, weights += alpha;
        return;
    }
    ivec4 is_finite = ivec4(lessThan(floatBitsToInt(value) & 0x7fffffff, ivec4(exists ? 0x7f800000 : 0)));
    bvec4 counts = bvec4(is_finite & ivec4(greaterThan(weight, vec4(0))));
    value = GATHER != 0 ? value : value * (IS_FIRST ? weight * SHARE : vec4(SHARE));
    values = gather(values, mix(NOTHING, value, counts));
    weights += mix(vec4(0), weight * SHARE, counts);
}

// Each of the first `threads` takes in those of the others that lie a multiple of that away.
void merge_into(uint threads, uint from, inout vec4 values, inout vec4 weights) {
    uint thread = gl_LocalInvocationIndex;
    if (thread >= threads && thread < from)
        all_values[thread] = values, all_weights[thread] = weights;
    barrier();
    if (thread < threads)
        for (uint other = thread + threads; other < from; other += threads)
            values = gather(values, all_values[other]), weights += all_weights[other];
}

vec4 statistic(vec4 values, vec4 weights) {
    values = GATHER != 0 ? values : DEVIATION ? sqrt(values / weights) : values / weights;
    values = mix(vec4(0), values, greaterThan(weights, vec4(0)));
    return umbra_alpha_is_data ? values : vec4(values.rgb, 1);
}

/// A group pools SIDE x SIDE cells into one.
/// @lookup centre
/// @takes alpha
void pool(Image src, Image centre) {
    ivec2 first = umbra_group * SIDE + ivec2(gl_LocalInvocationID.xy), count = IS_FIRST ? src.size : src.size / ivec2(2, 1);
    vec4 values = NOTHING, weights = vec4(0), middle = umbra_fetch(centre, ivec2(0));
    for (int x = first.x; x < min(first.x + SIDE, count.x); x += 16) {
        vec4 column = NOTHING;
        [[unroll]] for (int i = 0; i < AT_ONCE; i++)
            add(src, ivec2(x, min(first.y + 8 * i, count.y - 1)), first.y + 8 * i < count.y, middle, column, weights);
        values = gather(values, column);
    }
    merge_into(16, 128, values, weights);
    merge_into(1, 16, values, weights);
    if (gl_LocalInvocationIndex == 0) {
        umbra_emit(umbra_group * ivec2(2, 1), IS_LAST ? statistic(values, weights) : values);
        umbra_emit(umbra_group * ivec2(2, 1) + ivec2(1, 0), weights);
    }
}
