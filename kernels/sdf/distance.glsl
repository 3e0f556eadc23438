/// The exact Euclidean distance to a mask, in pixels. An empty mask gives a large finite value. With
/// `edge = "wrap"` the result tiles. With `edge = "clear"`, everything beyond the image counts as outside the mask.
/// @param mask       The mask. A pixel is inside if its first channel is at or above `threshold`.
/// @param threshold  = 0.5  The lowest value that counts as inside.
/// @param signed     = true  If true, distances are negative inside, and are measured to the mask's outline, which
///                   an antialiased mask locates to a fraction of a pixel. If false, the result is the distance
///                   from each pixel's centre to the centre of the nearest pixel inside.
/// @distance
/// @takes edge
/// @example photo:channel "luma":distance(0.92)
float distance_(Image mask, const float threshold, bool signed);
