// How `z` moves what the cells hold. At 0 nothing has moved, so a still image compiles none of it.
#include "lattice.glsl"

// Cosine and sine. They are only accurate within half a turn of 0.
vec2 heading(float turns) {
    float angle = 6.2831853 * (turns - floor(turns + 0.5));
    return vec2(cos(angle), sin(angle));
}

// Each corner turns at its own rate, up to half a turn either way as z grows by 1, so the picture
// neither loops nor pulses. Whole steps of z are taken in integers, which lose nothing.
vec2 spin(uint random, float z) {
    float whole = floor(clamp(z, -1e9, 1e9));
    return heading(centred(random * uint(int(whole))) + centred(random) * (z - whole));
}

// Swings a number in [-0.5, 0.5] to and fro within that range.
float sway(float rest, uint random, vec2 phase) {
    return rest * phase.x + 2.0 * centred(random) * sqrt(max((0.5 - rest) * (0.5 + rest), 0.0)) * phase.y;
}

// The height at `offset` of a corner's random slope, whose steepness is within 0.5% of 1.
float slope(uint corner, vec2 offset, float z) {
    uint random = draw(corner);
    // Half a circle by polynomials, which cost far less than sin and cos; a bit picks the half.
    float t = 2.0 * centred(random << 1), square = t * t;
    vec2 gradient = vec2(t * (1.55 - 0.55 * square), (1.0 - square) * (1.0 - 0.225 * square));
    gradient.y = uintBitsToFloat(floatBitsToUint(gradient.y) ^ (random & 0x80000000u));
    if (z != 0.0) {
        vec2 turn = spin(draw(random), z);
        gradient = gradient * turn.x + vec2(-gradient.y, gradient.x) * turn.y;
    }
    return dot(gradient, offset);
}

// Between the corners of a cell, in reading order, with no crease at its sides.
float across_cell(vec4 corners, vec2 within) {
    vec2 t = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    vec2 sides = corners.xz + (corners.yw - corners.xz) * t.x;
    return sides.x + (sides.y - sides.x) * t.y;
}
