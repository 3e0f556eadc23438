/// Smooths an image and keeps the edges of a guide image. This is the guided filter of He, Sun and Tang. Use it to
/// smooth skin, or to make a rough mask follow hair. It keeps alpha.
/// @param src      The image to smooth.
/// @param guide    = none  A colour image or a field, of the same size as `src`. By default, `src` itself. Another
///                 image is followed even where it is transparent, so a cutout can guide its own mask.
/// @param radius   = 8 in [0, 1000]  The radius of the square window, in pixels.
/// @param epsilon  = 0.01 in [1e-12, 1e6]  The regularisation, as a variance. Detail whose contrast is well below
///                 its square root is smoothed away. Below 1e-5, the time grows with the radius.
/// @lookup guide
/// @componentwise
/// @splits_light
/// @takes edge, alpha
/// @example photo:guided { radius = 6, epsilon = 0.03 }
vec4 guided(Image src, Image guide, const float radius, const float epsilon);
