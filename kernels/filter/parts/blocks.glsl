// Overlapping blocks of an image, laid side by side so that each can be transformed by itself.

// The pixel of the image that the pass's own pixel holds. Blocks start `stride` apart in the image, and their sides are
// powers of two.
ivec2 block_source(ivec2 block, ivec2 stride) {
    ivec2 at = ivec2(umbra_xy);
    return (at >> findMSB(block)) * stride + (at & block - 1);
}

bvec4 is_finite(vec4 value) {
    return lessThan(floatBitsToInt(value) & 0x7fffffff, ivec4(0x7f800000));
}

// NaN or infinity would spread over its whole block.
vec4 finite_or_zero(vec4 value) {
    return mix(vec4(0), value, is_finite(value));
}
