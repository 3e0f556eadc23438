#include <angle.glsl>

// Each angle's cosine and sine. Whole turns are removed first, so that a huge angle still gives a finite value.
mat3x2 headings(vec3 angle) {
    precise vec3 rest = angle - 360.0 * round(angle / 360.0);
    rest = clamp(rest, -180.0, 180.0);
    return mat3x2(umbra_heading(rest.r), umbra_heading(rest.g), umbra_heading(rest.b));
}
