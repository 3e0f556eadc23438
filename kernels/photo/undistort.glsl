/// Corrects lens distortion, with OpenCV's radial and tangential model. Pixels from outside `src` are transparent,
/// unless you give an `edge` mode.
/// @param src     The image that the camera took.
/// @param k       OpenCV's coefficients {k1, k2, p1, p2, k3, k4, k5, k6}. Trailing ones may be left out, and a
///                single number is k1. A negative k1 corrects barrel distortion.
/// @param focal   = none in [1e-3, 1e9]  The focal length in pixels: a number or {x, y}. By default, half the
///                image's diagonal.
/// @param center  = none in [-1e9, 1e9]  Where the optical axis meets the image. By default, the centre. OpenCV has
///                pixel centres at whole numbers, so add 0.5 to its cx and cy.
/// @slider focal 50 5000
/// @componentwise
/// @moves
/// @takes edge, filter, alpha
/// @example photo:undistort(0.35)
vec4 undistort(Image src, List k, const vec2 focal, const vec2 center);
