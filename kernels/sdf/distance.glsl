/// The exact Euclidean distance to a mask, in pixels. An empty mask gives a large finite value.
/// @param mask       Pixels whose first channel is at or above the threshold are inside.
/// @param threshold  = 0.5  Where the inside begins.
/// @param signed     = true  Negative inside, with the outline between pixels. If false, the
///                   distance from each centre to the nearest centre inside.
/// @example photo:channel "luma":distance(0.92)
float distance_(Image mask, const float threshold, bool signed);
