/// The Harris corner response, as a field. It is det(M) - k trace(M)^2, where M is the structure tensor: the
/// products of the luma's `sobel` gradients, blurred by a Gaussian. The response is positive at corners, negative
/// along edges and 0 where the image is flat. Apply `peaks` to list the corners.
/// @param src    The image to search.
/// @param sigma  = 1 in [0, 1000]  The standard deviation of the Gaussian, in pixels.
/// @param k      = 0.04 in [0, 0.25]  Harris's sensitivity factor. A larger value finds only sharper corners.
/// @slider sigma 0.5 8
/// @takes edge
/// @example (photo:corners() * 100):max(0):sqrt() + 0.25 * photo:channel "luma"
float corners(Image src, const float sigma, const float k);
