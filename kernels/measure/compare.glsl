/// Measures the difference between two images of the same size. `max` and `mean` are the largest and the mean
/// difference of a channel. `psnr` is in decibels, with 1 as the peak, and is infinite for equal images. `ssim`
/// compares their luma, with Wang's Gaussian window. Translucent pixels are compared over both black and white, and
/// the greater difference counts.
/// @param a  One image.
/// @param b  The other.
/// @takes alpha
/// @field max float 1
/// @field mean float 1
/// @field psnr float 1
/// @field ssim float 1
/// @example local similarity = photo:compare(photo:blur(1)).ssim
///   return gpu:arc({ 64, 48 }, 30, 360 * similarity, 10):fill("#40d070", "#101820")
Buffer compare(Image a, Image b);
