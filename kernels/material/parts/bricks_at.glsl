#include <hash.glsl>
#include "../../geometry/parts/cell_of.glsl"

const int DISTANCE = 0, CELL = 1;

int wrapped(float index, int count) {
    return int(index - cell_of(index, float(count)) * float(count));
}

// The distance to the nearest brick of a row, that brick's column, and how far `p` is to the right of its middle.
vec3 to_row(vec2 p, float row, vec2 cell, float shift, vec2 half_brick, float corner) {
    p.x -= shift * cell.x;
    float column = cell_of(p.x, cell.x);
    vec2 within = p - (vec2(column, row) + 0.5) * cell, past = abs(within) - half_brick + corner;
    return vec3(length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - corner, column, within.x);
}

/// @param output  of [distance, cell, uv]
vec4 bricks_at(ivec2 count, float offset, float gap, float corner, int output_, int seed, vec2 warp) {
    vec2 p = umbra_xy + warp, cell = umbra_size / vec2(count), half_brick = max(0.5 * (cell - gap), 0.0);
    corner = min(corner, min(half_brick.x, half_brick.y));
    float row = cell_of(p.y, cell.y), down = p.y - (row + 0.5) * cell.y, other = row + (down < 0.0 ? -1.0 : 1.0);
    vec3 own = to_row(p, row, cell, offset * float(wrapped(row, count.y) & 1), half_brick, corner);
    if (output_ == DISTANCE)
        return vec4(min(own.x, to_row(p, other, cell, offset * float(wrapped(other, count.y) & 1), half_brick,
            corner).x));
    if (output_ == CELL)
        return vec4(umbra_random(ivec2(wrapped(own.y, count.x), wrapped(row, count.y)), seed));
    return vec4(clamp(0.5 + 0.5 * vec2(own.z, down) / max(half_brick, 1e-20), 0.0, 1.0), 0, 1);
}
