/// Each channel's smallest value around each pixel, so bright and opaque parts shrink.
/// @param src     The image to change. Its colours are compared after premultiplying by alpha.
/// @param radius  = 1 in [0, 1000]  The radius of the neighbourhood, in pixels, measured between pixel centres.
/// @param shape   = square of [square, disc]  The shape of the neighbourhood.
/// @componentwise
/// @takes edge, alpha
/// @range src
/// @example photo:erode(3, "disc")
vec4 erode(Image src, const float radius, int shape);
