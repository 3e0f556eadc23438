#include "complex.glsl"

// exp(-pi i index^2 / count) for an index below `count`, and 0 beyond.
vec2 chirp(int index, int count) {
    return index < count ? root_of_unity(int(uint(index * index) % uint(2 * count)), 2 * count) : vec2(0);
}
