const bool EARLY = REACH.x <= 4;
#include "separable.glsl"

vec4 gatherable(Image src, vec4 pixel) {
    return umbra_weigh(src, pixel);
}

void filter_run(int axis, int count, vec2 sigma, vec4 window[WINDOW], out vec4 results[RUN]) {
    float taps[WINDOW], total = 0.0, falloff = -0.5 / max(sigma[axis] * sigma[axis], 1e-20);
    [[unroll]] for (int tap = 0; tap <= 2 * REACH[axis]; tap++)
        total += taps[tap] = exp(falloff * float((tap - REACH[axis]) * (tap - REACH[axis])));
    [[unroll]] for (int i = 0; i < count; i++) {
        results[i] = taps[0] * (1.0 / total) * window[i];
        [[unroll]] for (int tap = 1; tap <= 2 * REACH[axis]; tap++)
            results[i] += taps[tap] * (1.0 / total) * window[i + tap];
    }
}

/// A Gaussian that ends within REACH.
/// @componentwise
/// @gain 1
/// @takes edge, alpha
/// @workgroup 128
/// @tile floor((128 - 2 * REACH.x) / 8) * 8, 64
/// @reads_seldom
void blur_separable(Image src, vec2 sigma) {
    separable(src, sigma, true);
}
