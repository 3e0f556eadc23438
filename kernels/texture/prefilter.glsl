/// A cube map whose levels are ever rougher GGX reflections, for image-based lighting. The roughness of
/// level n is n / (levels - 1), and GGX's alpha is its square. Give it linear light.
/// @param src      The cube map.
/// @param levels   = none in [1, 32]  How many it has. Without it, all down to one texel.
/// @param samples  = 256 in [1, 16384]  For each texel.
/// @componentwise
/// @takes nothing
/// @range src
/// @example photo:to_cube(64):prefilter(4):level(1):from_cube { 128, 64 }
vec4 prefilter(Image src, int levels, int samples);
