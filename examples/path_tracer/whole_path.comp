/// Traces the same paths in one kernel: each thread follows its pixel's path to the end.
#include "scene.glsl"

layout(local_size_x = 64) in;
uniform Limits { int bounces; };

void main() {
    uint pixel = gl_GlobalInvocationID.x;
    if (place_of(pixel).y >= imageSize(film).y)
        return;
    Ray ray = generate(pixel);
    for (int i = 0; i < bounces && is_alive(ray); i++) {
        intersect(ray);
        shade(ray);
    }
}
