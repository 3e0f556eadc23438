/// Packs the rays that go on into the next queue, so that no later thread is spent on the others.
#include "queues.glsl"

void main() {
    uint i = gl_GlobalInvocationID.x;
    Ray ray = rays[min(i, queue.count - 1)];
    enqueue(ray, i < queue.count && is_alive(ray));
}
