/// Prefilters a cube map for image-based lighting, with a rougher GGX reflection in each mip level. The roughness
/// of level n is n / (levels - 1), and GGX's alpha is the square of that. The input should be linear light.
/// @param src      The cube map.
/// @param levels   = none in [1, 32]  The number of levels. By default, the full chain down to one texel.
/// @param samples  = 256 in [1, 16384]  The number of samples for each texel.
/// @componentwise
/// @takes alpha
/// @range src
/// @example photo:to_cube(64):prefilter(4):level(1):from_cube { 128, 64 }
vec4 prefilter(Image src, int levels, int samples);
