#extension GL_EXT_control_flow_attributes : require
#include "gather.glsl"

vec4 gather_mirrored(Image image, bool is_raw, ivec2 offset) {
    vec4 result = nothing();
    [[unroll]] for (int i = 0; i < 4; i++) {
        vec4 pixel = umbra_fetch(image, umbra_thread + offset * ivec2(1 - 2 * (i & 1), 1 - (i & 2)));
        result = gather(result, is_raw ? gatherable(image, pixel) : pixel);
    }
    return result;
}

/// The maximum or minimum over a disc around each pixel, from squares and a few single pixels. A square centred past a
/// clear side would still reach into the image, so the last square inside is used instead.
/// @param offsets  In one quadrant: those of the lone pixels, then those of the squares' centres.
/// @param squares  `src` gathered over a square around each pixel, and premultiplied.
/// @componentwise
/// @gain 1
/// @takes edge, alpha
/// @loops 3000
/// @workgroup max(16, umbra_row_threads)
void window_disc(Image src, List offsets, int lone_pixels, Image squares) {
    if (any(greaterThanEqual(umbra_thread, umbra_end)))
        return;
    squares.edge = squares.edge == UMBRA_CLEAR ? UMBRA_CLAMP : squares.edge;
    vec4 result = nothing();
    for (int i = 0; i < lone_pixels; i++)
        result = gather(result, gather_mirrored(src, true, ivec2(umbra_at(offsets, i))));
    for (int i = lone_pixels; i < offsets.count; i++)
        result = gather(result, gather_mirrored(squares, false, ivec2(umbra_at(offsets, i))));
    umbra_emit(umbra_thread, src.is_field ? result : umbra_unweigh(result));
}
