/// Applies the recurrence out[i] = keep * out[i - 1] + add * src[i] along each row or column. This gives running
/// sums, and recursive filters whose cost does not depend on their length. The value before the first pixel is 0,
/// or that pixel itself with `edge = "clamp"`. Alpha is averaged with the same weights, so an opaque picture stays
/// opaque.
/// @param src        The image to scan.
/// @param direction  = right of [right, left, down, up]  The direction in which the scan advances.
/// @param keep       = 1  The weight of the previous result.
/// @param add        = 1  The weight of the current pixel.
/// @componentwise
/// @takes edge, alpha
/// @example photo:scan { keep = 0.85, add = 0.15, edge = "clamp" }
vec4 scan(Image src, int direction, const float keep, const float add);
