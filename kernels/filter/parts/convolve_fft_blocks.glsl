#include "blocks.glsl"

/// One premultiplied channel, in blocks. In place of alpha it gives 1 - alpha, which is exactly 0 for an opaque image.
/// @param lead  How far to the left of the image, and above it, the first block starts.
/// @takes edge, alpha
float convolve_fft_blocks(Image src, ivec2 block, ivec2 stride, ivec2 lead, int channel) {
    vec4 pixel = umbra_weigh(src, umbra_fetch(src, block_source(block, stride) - lead));
    pixel = finite_or_zero(vec4(pixel.rgb, umbra_alpha_is_data ? pixel.a : 1.0 - pixel.a));
    return dot(pixel, vec4(equal(ivec4(channel), ivec4(0, 1, 2, 3))));
}
