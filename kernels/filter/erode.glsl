/// Each channel's smallest value around each pixel, so bright and opaque parts shrink.
/// @param src     The image to change. Its colour is compared as multiplied by alpha.
/// @param radius  = 1 in [0, 1000]  How far to look, from centre to centre.
/// @param shape   = square of [square, disc]  The shape of the neighbourhood.
/// @componentwise
/// @takes edge, alpha
/// @range src
/// @example photo:erode(3, "disc")
vec4 erode(Image src, const float radius, int shape);
