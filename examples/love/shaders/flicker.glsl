// The brightness of a flame, which stays near 1.
float flicker(float seconds) {
    return 1.0 + 0.05 * sin(11.0 * seconds) + 0.03 * sin(27.0 * seconds);
}
