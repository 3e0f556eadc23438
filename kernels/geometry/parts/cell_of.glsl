// A GPU's division can fall just short of a whole number, so the remainder decides which cell it is.
float cell_of(float place, float side) {
    float line = round(place / side);
    return line - float(place < line * side);
}
