// One workgroup finds the last dark bin: the one that gives the greatest variance between dark and light. Each invocation
// tries a run of bins. The result is -1 if only one bin has pixels.
#include "otsu.glsl"

const int THREADS = 128, RUN = BINS / THREADS;

layout(local_size_x = THREADS) in;
layout(binding = 0) readonly buffer Histogram { uint counts[BINS]; } histogram;
layout(binding = 1, r32f) uniform writeonly image2D last_dark;

// A count of pixels, and the sum of their bins.
shared vec2 run_totals[THREADS];
// A variance, and its bin.
shared vec2 run_bests[THREADS];

vec2 totals_of(int bin) {
    return float(histogram.counts[bin]) * vec2(1, bin);
}

void main() {
    int own = int(gl_LocalInvocationIndex);
    vec2 run = vec2(0), dark = vec2(0), whole = vec2(0), best = vec2(0, -1);
    for (int i = 0; i < RUN; i++)
        run += totals_of(own * RUN + i);
    run_totals[own] = run;
    barrier();
    for (int i = 0; i < THREADS; i++) {
        dark += i < own ? run_totals[i] : vec2(0);
        whole += run_totals[i];
    }
    // The brightest pixel is in the last bin, so that one is always light.
    for (int bin = own * RUN; bin < min((own + 1) * RUN, BINS - 1); bin++) {
        dark += totals_of(bin);
        vec2 light = whole - dark;
        float gap = light.y / light.x - dark.y / dark.x, variance = dark.x * light.x * gap * gap;
        best = histogram.counts[bin] > 0 && light.x > 0.0 && variance > best.x ? vec2(variance, bin) : best;
    }
    run_bests[own] = best;
    barrier();
    if (own != 0)
        return;
    for (int i = 1; i < THREADS; i++)
        best = run_bests[i].x > best.x ? run_bests[i] : best;
    imageStore(last_dark, ivec2(0), best.yyyy);
}
