/// Adds the light of each path that ends to the film, and bounces the other paths.
#include "queues.glsl"

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i < queue.count)
        shade(rays[i]);
}
