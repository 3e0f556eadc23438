// `gaps` holds the least, the most and the mean of what compare_gaps gives.
layout(local_size_x = 1) in;
layout(binding = 0) uniform sampler2D gaps;
layout(binding = 1) writeonly buffer Result { vec4 values; } result;

void main() {
    vec4 mean = texelFetch(gaps, ivec2(2, 0), 0);
    float psnr = mean.z > 0.0 ? -10.0 * log2(mean.z) / log2(10.0) : uintBitsToFloat(0x7f800000u);
    result.values = vec4(texelFetch(gaps, ivec2(1, 0), 0).x, mean.y, psnr, mean.w);
}
