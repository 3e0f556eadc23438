/// Each channel's middle value in a square around each pixel. It removes specks and keeps edges.
/// @param src     The image to change. Its colour is compared as multiplied by alpha.
/// @param radius  = 1 in [0, 20]  How far the square reaches each way, rounded down.
/// @componentwise
/// @takes edge, alpha
/// @range src
/// @example photo:median(3)
vec4 median(Image src, float radius);
