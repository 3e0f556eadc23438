// The random gradients at a cell's corners, and the interpolation between them, for the smooth noises.
#include <lattice.glsl>

// umbra_slope() returns its result times this factor, so that the caller divides a whole sum only once.
const float UMBRA_STEEPNESS = 1152921504606846976.0; // 2^60

// The height of a corner's random gradient at `offset`. Parabolas replace the cosine and sine of its angle, which cost
// far more. So the gradient's length is 1 along an axis, and 1.06 along a diagonal.
float umbra_slope(uint corner, vec2 offset, float z) {
    uint angle = z == 0.0 ? corner : corner + umbra_spin(umbra_draw(corner), z);
    vec2 t = vec2(ivec2(angle + 0x40000000u, angle));
    return dot(t * (2147483648.0 - abs(t)), offset);
}

// Interpolates between the corners of a cell, which are in reading order, with no crease at the cell's sides.
float umbra_across_cell(vec4 corners, vec2 within) {
    vec2 t = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    vec2 sides = corners.xz + (corners.yw - corners.xz) * t.x;
    return sides.x + (sides.y - sides.x) * t.y;
}

float umbra_across_cell(vec4 near, vec4 far, vec3 within) {
    return umbra_across_cell(vec2(umbra_across_cell(near, within.xy), umbra_across_cell(far, within.xy)).xyxy, within.zz);
}

// The random numbers of the four corners of a cell's near side, or its far one.
uvec4 umbra_corners_of(umbra_Lattice at, int side) {
    uvec3 low = umbra_terms_along(at, 0), high = umbra_terms_along(at, 1);
    uvec4 sums = uvec4(low.x, high.x, low.x, high.x) + uvec4(low.yy, high.yy) + (side == 0 ? low.z : high.z);
    return uvec4(umbra_hash(sums.x), umbra_hash(sums.y), umbra_hash(sums.z), umbra_hash(sums.w));
}

// The heights of those corners' random gradients, each of which has length 1.
vec4 umbra_slopes_of(umbra_Lattice at, int side) {
    uvec4 corners = umbra_corners_of(at, side);
    return vec4(dot(normalize(umbra_centred_3d(corners.x)), at.within - vec3(0, 0, side)),
                dot(normalize(umbra_centred_3d(corners.y)), at.within - vec3(1, 0, side)),
                dot(normalize(umbra_centred_3d(corners.z)), at.within - vec3(0, 1, side)),
                dot(normalize(umbra_centred_3d(corners.w)), at.within - vec3(1, 1, side)));
}
