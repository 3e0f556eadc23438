// The weighted mean of octaves.
#include <lattice.glsl>

const int RIDGED = 1, TURBULENCE = 2;

struct Octaves {
    umbra_Lattice at;
    int left, lacunarity, fractal;
    float gain, weight, sum, weights;
};

Octaves octaves_from(umbra_Lattice at, int count, int lacunarity, float gain, int fractal) {
    return Octaves(at, count, lacunarity, fractal, clamp(gain, 0.0, 1.0), 1.0, 0.0, 0.0);
}

void add_octave(inout Octaves all_, float value) {
    float folded = abs(2.0 * value - 1.0), ridge = max(1.0 - folded, 0.0);
    all_.sum += all_.weight * (all_.fractal == RIDGED ? ridge * ridge : all_.fractal == TURBULENCE ? folded : value);
    all_.weights += all_.weight;
    all_.weight *= all_.gain;
    all_.at = umbra_finer(all_.at, all_.lacunarity);
    all_.left--;
}

// Testing `count` too lets a driver see that one octave needs no loop.
bool has_more(Octaves all_, int count) {
    return count > 1 && all_.left > 0;
}
