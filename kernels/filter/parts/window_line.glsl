// An invocation makes RUN results along AXIS, which is 0 for x. The line may itself be one OF_BLOCKS.
/// @constant int AXIS, RUN
/// @constant bool HAS_BLOCKS, HAS_FRACTION, OF_BLOCKS
#extension GL_EXT_control_flow_attributes : require
#include "gather.glsl"

const ivec2 ALONG = ivec2(1 - AXIS, AXIS);

// A fraction of 0 leaves out even an infinite pixel.
vec4 share_of(vec4 pixel, float fraction) {
    return fraction * mix(pixel, vec4(0), bvec4(fraction == 0.0));
}

/// Combines `count` pixels along a line, starting `first` past each pixel. A thread makes RUN results, and combines the
/// pixels that their windows share just once. It uses no running sum, so one very large pixel cannot cost the rest of
/// the line its precision.
/// @param fraction  The weight of one more pixel at each end.
/// @param middles   With HAS_BLOCKS: for each thread, the whole blocks of RUN pixels that they share.
/// @componentwise
/// @gain 1
/// @takes edge, alpha
/// @loops 64
/// @workgroup max(AXIS ? 16 : 2, umbra_row_threads)
/// @pixels AXIS ? 1 : RUN, AXIS ? RUN : 1
/// @keeps_floats OF_BLOCKS
void window_line(Image src, int first, int count, float fraction, Image middles) {
    ivec2 own = umbra_thread * (1 + ALONG * (RUN - 1)), start = own + ALONG * first;
    if (any(greaterThanEqual(own, umbra_end)))
        return;
    int known = HAS_BLOCKS ? (count & -RUN) - RUN : 0;
    vec4 left = HAS_BLOCKS ? umbra_fetch(middles, umbra_thread) * float(GATHER == 0 ? known : 1) : nothing();
    for (int i = RUN + known; i < count; i++)
        left = gather(left, load(src, start + ALONG * i));

    vec4 results[RUN], right = nothing(), pixel = load(src, start + ALONG * (RUN - 1));
    [[unroll]] for (int i = RUN - 1; i >= 0; i--) {
        left = gather(left, pixel);
        pixel = load(src, start + ALONG * (i - 1));
        results[i] = HAS_FRACTION ? left + share_of(pixel, fraction) : left;
    }
    [[unroll]] for (int i = 0; i < RUN; i++) {
        pixel = load(src, start + ALONG * (count + i));
        results[i] = gather(results[i], HAS_FRACTION ? right + share_of(pixel, fraction) : right);
        right = gather(right, pixel);
    }
    [[unroll]] for (int i = 0; i < RUN; i++) {
        vec4 result = GATHER == 0 ? results[i] * (1.0 / (float(count) + 2.0 * fraction)) : results[i];
        umbra_emit(own + ALONG * i, UNPREMULTIPLIES && !src.is_field ? umbra_unweigh(result) : result);
    }
}
