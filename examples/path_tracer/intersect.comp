/// Moves each queued ray to what it hits.
#include "queues.glsl"

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i < queue.count)
        intersect(rays[i]);
}
