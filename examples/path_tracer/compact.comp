/// Packs the surviving rays into the next queue, so that no later thread is spent on finished ones.
#include "queues.glsl"

void main() {
    uint i = gl_GlobalInvocationID.x;
    Ray ray = rays[min(i, queue.count - 1)];
    enqueue(ray, i < queue.count && is_alive(ray));
}
