// The rays in flight. Every stage declares all of this, and umbra binds what each one uses.
#include "scene.glsl"

layout(local_size_x = 64) in;

buffer Rays { Ray rays[]; };
writeonly buffer NextRays { Ray next_rays[]; };

// `groups` comes first, where an indirect dispatch looks for it.
readonly buffer Queue { uvec3 groups; uint count; } queue;
buffer NextQueue { uvec3 groups; uint count; } next_queue;

// Allocates a slot in `next_rays` for each thread that wants one, with one global atomic per workgroup.
shared uint wanted, first_place;
void enqueue(Ray ray, bool wants_place) {
    if (gl_LocalInvocationIndex == 0)
        wanted = 0;
    barrier();
    uint place = wants_place ? atomicAdd(wanted, 1) : 0;
    barrier();
    if (gl_LocalInvocationIndex == 0) {
        first_place = atomicAdd(next_queue.count, wanted);
        atomicMax(next_queue.groups.x, (first_place + wanted + gl_WorkGroupSize.x - 1) / gl_WorkGroupSize.x);
    }
    barrier();
    if (wants_place)
        next_rays[first_place + place] = ray;
}
