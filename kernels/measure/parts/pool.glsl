#extension GL_EXT_control_flow_attributes : require

// The composite defines GATHER (0 adds, 1 keeps the most, 2 the least), SIDE, whether `src` is the picture
// (IS_FIRST), and whether this pools the SQUARES of its distances from `centre`. A cell is two pixels: the pooled
// values, and their weights.
const vec4 NOTHING = vec4(GATHER == 0 ? 0.0 : GATHER == 1 ? -3.4028234e38 : 3.4028234e38);

vec4 gather(vec4 a, vec4 b) {
    return GATHER == 0 ? a + b : GATHER == 1 ? max(a, b) : min(a, b);
}

void add(Image src, ivec2 at, bool exists, vec4 centre, inout vec4 values, inout vec4 weights) {
    vec4 value = umbra_fetch(src, IS_FIRST ? at : at * ivec2(2, 1));
    vec4 weight = !IS_FIRST ? umbra_fetch(src, at * ivec2(2, 1) + ivec2(1, 0))
                            : vec4(umbra_alpha_is_data ? 1.0 : value.a > 0.0 ? min(value.a, 1.0) : 0.0);
    float alpha = value.a;
    value = SQUARES ? (value - centre) * (value - centre) : value;
    // Sums are scaled down as they grow, so that they cannot overflow.
    const float SHARE = 1.0 / float(SIDE * SIDE);
    // Bytes hide no infinity, so a weight of 0 leaves one out.
    if (src.holds_bytes && GATHER == 0) {
        float share = (exists ? SHARE : 0.0) * (umbra_alpha_is_data ? 1.0 : alpha);
        values += share * value, weights += share;
        return;
    }
    ivec4 is_finite = ivec4(lessThan(floatBitsToInt(value) & 0x7fffffff, ivec4(exists ? 0x7f800000 : 0)));
    bvec4 counts = bvec4(is_finite & ivec4(greaterThan(weight, vec4(0))));
    value = GATHER != 0 ? value : value * (IS_FIRST ? weight * SHARE : vec4(SHARE));
    values = gather(values, mix(NOTHING, value, counts));
    weights += mix(vec4(0), weight * SHARE, counts);
}

/// Pools SIDE x SIDE cells into one. They lie a whole result apart, so that neighbouring threads read neighbours.
/// @lookup centre
/// @takes alpha
void pool(Image src, Image centre) {
    ivec2 cells = umbra_extent / ivec2(2, 1), count = IS_FIRST ? src.size : src.size / ivec2(2, 1);
    if (any(greaterThanEqual(umbra_thread, cells)))
        return;
    vec4 values = NOTHING, weights = vec4(0), middle = umbra_fetch(centre, ivec2(0));
    for (int y = umbra_thread.y; y < count.y; y += cells.y) {
        vec4 row = NOTHING;
        [[unroll]] for (int i = 0; i < SIDE; i++)
            add(src, ivec2(umbra_thread.x + i * cells.x, y), umbra_thread.x + i * cells.x < count.x, middle, row, weights);
        values = gather(values, row);
    }
    umbra_emit(umbra_thread * ivec2(2, 1), values);
    umbra_emit(umbra_thread * ivec2(2, 1) + ivec2(1, 0), weights);
}
