/// @constant ivec2 RADIUS
#include "gather.glsl"

/// Gathers a very small rectangle of a field, as a plain sampling kernel, which the compiler fuses with the stencils
/// around it. Neighbouring pixels share what each row gives.
/// @componentwise
/// @gain 1
/// @reach src reach
/// @takes edge, alpha
vec4 window_near(Image src, int reach) {
    vec4 all_rows;
    for (int y = -RADIUS.y; y <= RADIUS.y; y++) {
        vec4 row = load(src, ivec2(umbra_xy) + ivec2(-RADIUS.x, y));
        for (int x = 1 - RADIUS.x; x <= RADIUS.x; x++)
            row = gather(row, load(src, ivec2(umbra_xy) + ivec2(x, y)));
        all_rows = y == -RADIUS.y ? row : gather(all_rows, row);
    }
    return GATHER == 0 ? all_rows * (1.0 / float((2 * RADIUS.x + 1) * (2 * RADIUS.y + 1))) : all_rows;
}
