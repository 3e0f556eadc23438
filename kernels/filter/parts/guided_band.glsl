// The guided filter with a small window, in two passes that store no moments. The image between them holds the fits of
// all the CHANNELS.
/// @constant int CHANNELS
/// @constant bool IS_GREY
#include "guided.glsl"
#include "window_band.glsl"

// The first of the RUN pixels of the picture that this thread makes.
ivec2 first_pixel() {
    return umbra_group * ivec2(umbra_tile_size.x, RUN) + ivec2(gl_LocalInvocationID.x, 0);
}

// Where one of those pixels is emitted. The threads that only read the tile's border give a place that is dropped.
ivec2 emitted_pixel(int row) {
    return gl_LocalInvocationID.x < umbra_tile_size.x ? first_pixel() + ivec2(0, row) : ivec2(-1, 0);
}

// The channels are interleaved two rows at a time, because two rows share a sector of a GPU's memory.
ivec2 place_of_fit(ivec2 pixel, int channel) {
    return ivec2(pixel.x, (pixel.y & ~1) * CHANNELS + 2 * channel + (pixel.y & 1));
}

// What lies past a clear edge has no weight, even in a field.
bool is_cleared(Image src, ivec2 at) {
    return src.edge == UMBRA_CLEAR && any(greaterThanEqual(uvec2(at), uvec2(src.size)));
}
