#include "distance_cells.glsl"

const int MOST_MOVES = 24;

ivec2 nearest_site(Image cells, Image rows, ivec2 at) {
    int row = int(umbra_texel(rows, at).x);
    ivec2 gaps = min(row_gaps(cells, at.x, row), FAR);
    return ivec2(at.x + (gaps.x < gaps.y ? -gaps.x : gaps.y), row);
}

// The distance to the outline through a pixel beside it. A HARD pixel counts only from the far side, and the outline
// then lies half a pixel before it.
float by_way_of(Image offsets, ivec2 pixel, ivec2 at, float side) {
    bool exists = offsets.edge == UMBRA_WRAP || all(lessThan(uvec2(pixel), uvec2(offsets.size)));
    float offset = side * umbra_fetch(offsets, pixel).x;
    return exists ? length(vec2(pixel - at)) + (offset < -1.0 ? -0.5 : offset) : 1e9;
}

/// Starts at the nearest pixel on the other side, and follows the outline while that gets nearer.
/// @param offsets  What distance_offsets gives.
/// @param rows_in  The row of the nearest pixel inside, which `cells_in` holds.
/// @distance
/// @loops 250
float distance_sign(Image offsets, Image cells_in, Image rows_in, Image cells_out, Image rows_out) {
    ivec2 at = ivec2(umbra_xy);
    float own = umbra_texel(offsets, at).x, side = sign(own);
    ivec2 best = own > 0.0 ? nearest_site(cells_in, rows_in, at) : nearest_site(cells_out, rows_out, at);
    float least = min(by_way_of(offsets, best, at, side), length(vec2(best - at)));
    ivec2 centre = at;
    for (int moves = abs(best.x - at.x) < FAR ? MOST_MOVES : 0; moves > 0 && centre != best; moves--) {
        centre = best;
        [[unroll]] for (int i = 8; i >= 0; i--) {
            ivec2 pixel = centre + ivec2(i % 3 - 1, i / 3 - 1);
            float way = by_way_of(offsets, pixel, at, side);
            best = way < least ? pixel : best;
            least = min(least, way);
        }
    }
    // Everything beyond a clear edge is outside the mask.
    vec2 to_frame = min(umbra_xy, umbra_size - umbra_xy);
    least = offsets.edge == UMBRA_CLEAR && own < 0.0 ? min(least, min(to_frame.x, to_frame.y)) : least;
    return side * (abs(own) <= 1.0 ? abs(own) : least);
}
