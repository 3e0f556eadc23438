/// Numbers the connected parts of a mask from 1, in the order of their first pixels. The outside is 0.
/// Numbers are exact up to 2 ^ 24.
/// @param mask          Pixels whose first channel is at or above the threshold are inside.
/// @param connectivity  = 8 of [4, 8]  With 8, pixels that touch at a corner are joined too.
/// @param threshold     = 0.5  Where the inside begins.
/// @level threshold
/// @takes nothing
/// @range [0, inf]
/// @unbounded
/// @example gpu:combine(photo:channel "r":label() * 137, 0.7, photo:channel "r":threshold()):from_hsv()
float label(Image mask, int connectivity, const float threshold);
