/// Makes a stack from images of the same size. A kernel that is applied to a stack runs on every layer, and
/// `:layer(n)` extracts one.
/// @param images  A list of flat images and recipes. A recipe with no size takes the size of the others.
/// @takes nothing
/// @example gpu:stack({ photo, photo:flip(), photo:invert() }):blur(2):layer(1)
vec4 stack(List images);
