// Where chroma samples lie along one axis, in the order of the kernels' choices: one for each pixel, on the first of
// two pixels, between two pixels, or on the first of four.
//
// Each way of interpolating chroma has a filter that subsamples it again exactly, so a frame that the user's code
// leaves alone keeps its samples. The pairs are the biorthogonal wavelets CDF 5/3 and CDF 2/6.
const int FULL = 0, COSITED = 1, CENTERED = 2, QUARTERED = 3;

int step_of(int siting) {
    return siting == FULL ? 1 : siting == QUARTERED ? 4 : 2;
}
