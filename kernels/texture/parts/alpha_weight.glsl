// The weight of a texel's colour in an average. It is never 0, so a wholly transparent area keeps its colour, which a
// GPU's filtering will mix in. If the image `glows`, the least weight must be far below the tiny alpha that holds its
// light.
float alpha_weight(float alpha, bool glows) {
    return alpha + (glows ? 1e-12 : 1e-6);
}
