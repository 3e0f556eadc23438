#include "stretch.glsl"

/// A position beside `position` at which to read the source again. `unit` is the source's unit, as `field` measures it.
vec4 stretch_probe(vec4 position, float field, float unit, vec2 direction) {
    return vec4(position.xy + probe_length(field / unit, position) * direction, position.zw);
}
