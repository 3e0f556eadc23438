/// Straightens what a lens has bent, by OpenCV's model of radial and tangential distortion. What it uncovers is
/// transparent, unless `edge` says otherwise.
/// @param src     The image that the camera took.
/// @param k       OpenCV's coefficients {k1, k2, p1, p2, k3, k4, k5, k6}, of which any at the end may be left out, or k1
///                alone. A negative k1 corrects barrel distortion.
/// @param focal   = none in [1e-3, 1e9]  The focal length in pixels: a number or {x, y}. Without it, half the diagonal.
/// @param center  = none in [-1e9, 1e9]  Where the optical axis meets the image. Without it, the centre. OpenCV has pixel
///                centres at whole numbers, so add 0.5 to its cx and cy.
/// @slider focal 50 5000
/// @componentwise
/// @moves
/// @takes edge, filter, alpha
/// @example photo:undistort(0.35)
vec4 undistort(Image src, List k, const vec2 focal, const vec2 center);
