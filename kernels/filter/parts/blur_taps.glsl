// What the two blur kernels share. The encoder defines AXIS (0 for x), TAPS, and whether this pass
// is the one that WEIGHS colour by alpha, or the one that UNWEIGHS it.
#extension GL_EXT_control_flow_attributes : require

const ivec2 ALONG = ivec2(1 - AXIS, AXIS);
const int VECTORS = (TAPS + 3) / 4;

// The thread's own line of pixels, at `position` along the axis.
ivec2 place(int position) {
    return ALONG * position + ALONG.yx * ivec2(gl_GlobalInvocationID.xy);
}

vec4 load(Image src, int position) {
    vec4 pixel = umbra_fetch(src, place(position));
    return WEIGHS ? umbra_weigh(pixel) : pixel;
}

// The weights of one phase: a pixel's place within its cell.
void load_weights(List weights, int phase, out vec4 taps[VECTORS]) {
    [[unroll]] for (int i = 0; i < VECTORS; i++)
        taps[i] = umbra_lists[weights.first + phase * VECTORS + i];
}
