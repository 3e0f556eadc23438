/// @constant int TAPS
#extension GL_EXT_control_flow_attributes : require

// The weights for one phase, which is a pixel's position within its cell. A table of them would save a GPU 5% of the
// time, but make lavapipe three times as slow.
void weigh_taps(float sigma, int step, int phase, out float taps[TAPS]) {
    float total = 0.0, falloff = -0.5 / (sigma * sigma);
    [[unroll]] for (int tap = 0; tap < TAPS; tap++) {
        float offset = float(phase) + 0.5 - (float(tap + 1) - 0.5 * float(TAPS)) * float(step);
        total += taps[tap] = exp(falloff * offset * offset);
    }
    [[unroll]] for (int tap = 0; tap < TAPS; tap++)
        taps[tap] *= 1.0 / total;
}
