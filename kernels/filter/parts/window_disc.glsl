#include "gather.glsl"

// A pixel of `spans` past a clear side would still reach into the image, so the last one inside
// stands in for that part.
vec4 span_at(Image spans, ivec2 at) {
    vec4 span = umbra_fetch(spans, at);
    ivec2 inside = ivec2(clamp(at.x, 0, spans.size.x - 1), at.y);
    return spans.edge == UMBRA_CLEAR ? gather(span, umbra_fetch(spans, inside)) : span;
}

/// Gathers a disc around each pixel, covering each of its rows with as few spans as it can.
/// @param spans  `src` gathered `span` pixels to the left and right, and weighed by alpha.
/// @componentwise
/// @loops 30000
vec4 window_disc(Image src, Image spans, int span, int radius_squared) {
    ivec2 at = ivec2(umbra_xy);
    int reach = int(sqrt(float(radius_squared) + 0.5));
    vec4 result = nothing();
    for (int down = -reach; down <= reach; down++) {
        int side = int(sqrt(float(radius_squared - down * down) + 0.5));
        for (int across = -side; side < span && across <= side; across++)
            result = gather(result, umbra_weigh(umbra_fetch(src, at + ivec2(across, down))));
        for (int start = -side; side >= span && start <= side; start += 2 * span + 1)
            result = gather(result, span_at(spans, at + ivec2(min(start + span, side - span), down)));
    }
    return src.is_field ? result : umbra_unweigh(result);
}
