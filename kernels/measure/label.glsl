/// Numbers the connected components of a mask from 1, in the reading order of their first pixels. Pixels outside
/// the mask are 0. The numbers are exact up to 2 ^ 24.
/// @param mask          The mask. A pixel is inside if its first channel is at or above `threshold`.
/// @param connectivity  = 8 of [4, 8]  With 8, pixels that touch at a corner are joined too.
/// @param threshold     = 0.5  The lowest value that counts as inside.
/// @level threshold
/// @takes nothing
/// @range [0, inf]
/// @unbounded
/// @example gpu:combine(photo:channel "r":label() * 137, 0.7, photo:channel "r":threshold()):from_hsv()
float label(Image mask, int connectivity, const float threshold);
