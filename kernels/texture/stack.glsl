/// A stack of images of one size. Every kernel works on all of its layers, and `:layer(n)` gives one back.
/// @param images  A list of flat images and recipes. Those with no size take that of the others.
/// @takes nothing
/// @example gpu:stack({ photo, photo:flip(), photo:invert() }):blur(2):layer(1)
vec4 stack(List images);
