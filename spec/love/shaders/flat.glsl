#include "level.glsl"

vec4 flat_level(vec4 src) {
    return vec4(LEVEL, src.gba);
}
