// A blur along one axis, which is 0 for x. The first pass PREMULTIPLIES, and the last UNPREMULTIPLIES. An invocation
// makes RUN pixels in each of CELLS cells.
/// @constant int AXIS, RUN, CELLS
/// @constant bool PREMULTIPLIES, UNPREMULTIPLIES
#include "blur_taps.glsl"

const ivec2 ALONG = ivec2(1 - AXIS, AXIS);

// The thread's own line of pixels, at `position` along the axis.
ivec2 place(int position) {
    return ALONG * position + ALONG.yx * umbra_thread;
}

vec4 load(Image src, int position) {
    vec4 pixel = umbra_fetch(src, place(position));
    return PREMULTIPLIES ? umbra_weigh(src, pixel) : pixel;
}
