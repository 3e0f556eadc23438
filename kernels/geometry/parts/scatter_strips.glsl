#include "scatter_items.glsl"

/// Each row is the set of copies that reach one strip of tiles: first the columns, and then the rows.
/// @param radius    How far a copy reaches at a scale of 1.
/// @param is_open   Whether the outer strips go on for ever.
/// @lookup placings
/// @loops 96
vec4 scatter_strips(Image placings, ivec2 tiles, float side, float radius, float margin, bool is_open) {
    int strip = int(umbra_xy.y), axis = int(strip >= tiles.x), number = strip - axis * tiles.x;
    float low = is_open && number == 0 ? -3e38 : float(number) * side - margin;
    float high = is_open && number == tiles[axis] - 1 ? 3e38 : float(number + 1) * side + margin;
    uvec4 bits = uvec4(0);
    for (int i = 0; i < BITS_A_PIXEL; i++) {
        ivec2 item = item_position(int(umbra_xy.x) * BITS_A_PIXEL + i);
        vec4 placing = umbra_fetch(placings, item);
        float reach = radius * inversesqrt(dot(placing.zw, placing.zw)), centre = axis == 0 ? placing.x : placing.y;
        bool shows = item.y < placings.size.y && placing.zw != vec2(0);
        bits |= shows && centre + reach >= low && centre - reach <= high ? bit_of(i) : uvec4(0);
    }
    return vec4(bits);
}
