// Makes each run a root. Nothing reads the links of an empty word.
/// @constant int ROWS
#include "words.glsl"

layout(local_size_x = 32, local_size_y = 4) in;
layout(binding = 1) writeonly buffer Links { uvec4 links[]; };

// Four threads share a word's 16 links.
void main() {
    uvec2 at = gl_GlobalInvocationID.xy * uvec2(1, ROWS);
    for (uint row = at.y; row < at.y + ROWS; row++)
        if (read_word(ivec2(at.x / 4, row)) != 0)
            links[4 * row * textureSize(words, 0).x + at.x] = uvec4(0);
}
