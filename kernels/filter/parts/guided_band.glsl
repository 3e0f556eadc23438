// The guided filter with a small window, in two passes that store no moments. The image between them has a row of fits
// for each of the CHANNELS, for each row of the picture.
/// @constant int CHANNELS
/// @constant bool IS_GREY
#include "guided.glsl"
#include "window_band.glsl"

// The first of the RUN pixels of the picture that this thread makes.
ivec2 first_pixel() {
    return umbra_group * ivec2(umbra_tile_size.x, RUN) + ivec2(gl_LocalInvocationID.x, 0);
}

bool has_pixels() {
    return gl_LocalInvocationID.x < umbra_tile_size.x;
}

// What lies past a clear edge has no weight, even in a field.
bool is_cleared(Image src, ivec2 at) {
    return src.edge == UMBRA_CLEAR && any(greaterThanEqual(uvec2(at), uvec2(src.size)));
}
