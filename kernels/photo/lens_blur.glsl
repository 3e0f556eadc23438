/// Blurs with a disc, like a lens that is out of focus. Call `to_linear` first, so that highlights become bright
/// discs as they do in a camera.
/// @param src     The image to blur.
/// @param radius  in [0, 100]  The disc's radius, in pixels. An image gives each pixel its own radius. Its sign is
///                ignored, so you can pass `depth - focus`. Two pixels then mix only if each lies within the
///                other's disc, so a blurred background and a sharp subject do not bleed into each other. With such
///                an image, discs of a radius over 12 have a soft rim.
/// @slider radius 0 30
/// @componentwise
/// @splits_light
/// @takes edge, alpha
/// @range src
/// @example photo:to_linear():lens_blur(gpu:circle({ 36, 31 }, 27):fill(0, 5)):to_srgb()
vec4 lens_blur(Image src, float radius);
