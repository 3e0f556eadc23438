/// Each channel's middle value in a square around each pixel. It removes specks and keeps edges.
/// @param src     The image to change. Its colours are compared after premultiplying by alpha.
/// @param radius  = 1 in [0, 20]  How many pixels the square extends to each side. It is rounded down.
/// @componentwise
/// @takes edge, alpha
/// @range src
/// @example photo:median(3)
vec4 median(Image src, float radius);
