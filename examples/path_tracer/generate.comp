/// Queues one ray from the eye for each pixel.
#include "queues.glsl"

void main() {
    uint pixel = gl_GlobalInvocationID.x;
    enqueue(generate(pixel), place_of(pixel).y < imageSize(film).y);
}
