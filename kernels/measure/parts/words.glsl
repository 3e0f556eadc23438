// A cell holds two words of 32 pixels, split into halves that a float holds exactly. One word is a mask, and the other
// marks its seed pixels, which are certain to be kept. Past the sides both are empty.

layout(binding = 0) uniform sampler2D words;

uvec2 read_words(ivec2 cell) {
    uvec4 halves = uvec4(texelFetch(words, clamp(cell, ivec2(0), textureSize(words, 0) - 1), 0));
    return mix(uvec2(0), halves.xz | halves.yw << 16, bvec2(all(lessThan(uvec2(cell), uvec2(textureSize(words, 0))))));
}

uint read_word(ivec2 cell) {
    return read_words(cell).x;
}
