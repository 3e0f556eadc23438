/// Gives the film the light of each path that ends, and bounces the others.
#include "queues.glsl"

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i < queue.count)
        shade(rays[i]);
}
