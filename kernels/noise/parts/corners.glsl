// What the smooth noises make of a cell's corners.
#include "motion.glsl"

// slope() leaves this factor in, for its caller to take out of a whole sum.
const float STEEPNESS = 1152921504606846976.0; // 2^60

// The height at `offset` of a corner's random slope. Parabolas stand in for the cosine and sine of
// its angle, which cost far more: it rises by 1 along an axis, and by 1.06 along a diagonal.
float slope(uint corner, vec2 offset, float z) {
    uint angle = z == 0.0 ? corner : corner + spin(draw(corner), z);
    vec2 t = vec2(ivec2(angle + 0x40000000u, angle));
    return dot(t * (2147483648.0 - abs(t)), offset);
}

// Between the corners of a cell, in reading order, with no crease at its sides.
float across_cell(vec4 corners, vec2 within) {
    vec2 t = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    vec2 sides = corners.xz + (corners.yw - corners.xz) * t.x;
    return sides.x + (sides.y - sides.x) * t.y;
}
