// A row that lies outside the frame is replaced by the nearest one of the same field.
float row_at(Image plane, int row, ivec2 rows) {
    int inside = clamp(row, rows.x, rows.y);
    inside += ((inside ^ row) & 1) == 0 ? 0 : row < rows.x ? 1 : -1;
    return umbra_fetch(plane, ivec2(int(umbra_xy.x), inside)).r;
}

/// Makes a whole plane from one field of an interlaced frame. Where the picture is still, a missing row comes from the
/// fields before and after, so no detail is lost. The more it moves, the more the row is interpolated within the field.
/// @param rows       The first and the last row that are not cropped.
/// @param parity     0 if the field has the even rows, and 1 if it has the odd ones.
/// @param is_second  1 if the field is the later one of `current`, and else 0.
/// @param is_alone   1 if there are no other frames to tell motion by, and else 0.
/// @takes nothing
float deinterlace(Image current, Image previous, Image next, ivec2 rows, int parity, int is_second, int is_alone) {
    int y = int(umbra_xy.y);
    float own = row_at(current, y, rows);
    vec2 near = vec2(row_at(current, y - 1, rows), row_at(current, y + 1, rows));
    vec2 far = vec2(row_at(current, y - 3, rows), row_at(current, y + 3, rows));
    float cubic = (9.0 * (near.x + near.y) - (far.x + far.y)) / 16.0;
    float within_field = clamp(cubic, min(near.x, near.y), max(near.x, near.y));

    float other = is_second == 1 ? row_at(next, y, rows) : row_at(previous, y, rows);
    vec2 since = abs(near - vec2(row_at(previous, y - 1, rows), row_at(previous, y + 1, rows)));
    vec2 until = abs(near - vec2(row_at(next, y - 1, rows), row_at(next, y + 1, rows)));
    float motion = 0.5 * max(abs(other - own), max(since.x + since.y, until.x + until.y)) + float(is_alone);
    float between_fields = 0.5 * (own + other);
    return (y & 1) == parity ? own : clamp(within_field, between_fields - motion, between_fields + motion);
}
