/// Blurs with a disc, as a lens that is out of focus does. Call `to_linear` first for the bright discs of real highlights.
/// @param src     The image to blur.
/// @param radius  in [0, 100]  Of the disc, in pixels. An image gives each pixel its own, and its sign is ignored, so
///                `depth - focus` will do. Two pixels then mix only if each lies within the other's disc, so a blurred
///                background and a sharp subject do not bleed into each other. Such a disc has a soft rim once its radius
///                is over 12.
/// @slider radius 0 30
/// @componentwise
/// @takes edge, alpha
/// @range src
/// @example photo:to_linear():lens_blur(gpu:circle({ 36, 31 }, 27):fill(0, 5)):to_srgb()
vec4 lens_blur(Image src, float radius);
