// Otsu's histogram spans the image's own range, so that it works for values of any precision and unit.
const int BINS = 4096;

// The pass that counts and the pass that compares must put a value in the same bin.
int bin_of(float value, float least, float most) {
    precise float place = (value - least) / max(most - least, 1e-30) * float(BINS - 1) + 0.5;
    return int(clamp(place, 0.0, float(BINS - 1)));
}
