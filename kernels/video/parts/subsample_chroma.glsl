#include "siting.glsl"

// The five pixels are centred on the first one that the sample covers.
vec2 subsample(vec2 far_before, vec2 before, vec2 own, vec2 after, vec2 far_after, int siting) {
    if (siting == FULL)
        return own;
    if (siting == CENTERED)
        return 0.5 * (own + after);
    return 0.75 * own + 0.25 * (before + after) - 0.125 * (far_before + far_after);
}

// The filter for cosited chroma inverts the interpolation only if the picture is mirrored about its outer pixels.
int inside(int at, int size, int siting) {
    return siting == COSITED ? min(abs(at), 2 * (size - 1) - at) : at;
}

vec2 pixel_at(Image chroma, int x, int y, int across, int down) {
    return umbra_fetch(chroma, ivec2(inside(x, chroma.size.x, across), inside(y, chroma.size.y, down))).xy;
}

vec2 row_at(Image chroma, int x, int y, int across, int down) {
    return subsample(pixel_at(chroma, x - 2, y, across, down), pixel_at(chroma, x - 1, y, across, down),
                     pixel_at(chroma, x, y, across, down), pixel_at(chroma, x + 1, y, across, down),
                     pixel_at(chroma, x + 2, y, across, down), across);
}

/// Makes a video frame's second or third plane from the codes that `split_planes` gives.
/// @param channel  0 for the second plane, and 1 for the third.
/// @param across   of [full, cosited, centered]
/// @param down     of [full, cosited, centered]
/// @param steps    The pixels that share a sample, which must agree with `across` and `down`.
/// @scale chroma steps
/// @reach chroma 2
/// @takes nothing
float subsample_chroma(Image chroma, int channel, int across, int down, vec2 steps, float top, float unit) {
    ivec2 at = ivec2(umbra_xy) * ivec2(step_of(across), step_of(down));
    vec2 codes = subsample(row_at(chroma, at.x, at.y - 2, across, down), row_at(chroma, at.x, at.y - 1, across, down),
                           row_at(chroma, at.x, at.y, across, down), row_at(chroma, at.x, at.y + 1, across, down),
                           row_at(chroma, at.x, at.y + 2, across, down), down);
    return floor(clamp(channel == 0 ? codes.x : codes.y, 0.0, top) + 0.5) * unit;
}
