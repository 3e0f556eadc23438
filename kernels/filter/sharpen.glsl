/// An unsharp mask: c + amount * (c - blur(c)). It keeps alpha.
/// @param src     The image to change.
/// @param amount  = 1 in [0, 65504]  How much detail to add.
/// @param sigma   = 1 in [0, 1000]  The size of that detail, in pixels.
/// @componentwise
/// @splits_light
/// @takes edge, alpha
/// @example photo:sharpen(2)
vec4 sharpen(Image src, float amount, const float sigma);
