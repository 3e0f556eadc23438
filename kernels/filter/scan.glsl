/// Runs along each row or column, with out[i] = keep * out[i - 1] + add * src[i]. That gives running sums, and
/// recursive filters of any length at one cost. Before the first pixel lies 0, or with `edge = "clamp"` that pixel.
/// Alpha is averaged with the same weights, so an opaque picture stays opaque.
/// @param src        The image to scan.
/// @param direction  = right of [right, left, down, up]  The way that it runs.
/// @param keep       = 1  The share of the result before.
/// @param add        = 1  The share of the pixel.
/// @componentwise
/// @takes edge, alpha
/// @example photo:scan { keep = 0.85, add = 0.15, edge = "clamp" }
vec4 scan(Image src, int direction, const float keep, const float add);
