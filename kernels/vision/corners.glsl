/// Harris's corner response, as a field: det(M) - k trace(M)^2, where M is a Gaussian mean of the products of the luma's
/// gradients, as `sobel` gives them. It is positive at corners, negative along edges and 0 where the image is flat.
/// `peaks` lists the corners.
/// @param src    The image to search.
/// @param sigma  = 1 in [0, 1000]  Of that Gaussian, in pixels.
/// @param k      = 0.04 in [0, 0.25]  A larger one finds only sharper corners.
/// @slider sigma 0.5 8
/// @takes edge
/// @example (photo:corners() * 100):max(0):sqrt() + 0.25 * photo:channel "luma"
float corners(Image src, const float sigma, const float k);
