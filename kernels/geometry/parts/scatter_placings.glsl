#include <angle.glsl>
#include "scatter_items.glsl"

/// A placing is a copy's position, and the cosine and sine of its angle divided by its scale. An invisible copy has
/// zeros for all four.
void scatter_placings(vec4 at, vec4 angle, vec4 scale, vec4 color, int count, out vec4 placings, out vec4 tints) {
    vec2 heading = umbra_heading(angle.x - 360.0 * round(angle.x / 360.0));
    bool shows = int(umbra_xy.y) * ITEMS_A_ROW + int(umbra_xy.x) < count && scale.x >= 1e-6 &&
                 all(lessThan(abs(vec4(at.xy, angle.x, scale.x)), vec4(1e15)));
    placings = shows ? vec4(at.xy, heading / scale.x) : vec4(0);
    tints = color;
}
