// The quadratic smooth minimum: min() itself wherever a and b differ by `radius` or more.
float smooth_min(float a, float b, float radius) {
    float overlap = radius - abs(a - b);
    return min(a, b) - (overlap > 0.0 ? overlap * overlap / (4.0 * radius) : 0.0);
}
