#include "complex.glsl"

// A field holds real numbers.
vec2 fetch_complex(Image src, ivec2 at) {
    vec2 value = umbra_fetch(src, at).xy;
    return src.is_field ? vec2(value.x, 0) : value;
}
