/// Lays images out on a grid, in reading order, each in the middle of its cell.
/// @param images      A list of images and recipes.
/// @param columns     = none in [1, 1e5]  The number of images in a row. By default the grid is about square.
/// @param gap         = 0 in [0, 1e5]  The space between cells, in pixels: a number or {x, y}.
/// @param background  = clear  The colour around and behind the images.
/// @param cell        = none in [1, 1e5]  The {width, height} of a cell. Larger images shrink to fit it. By default
///                    it is the greatest width and the greatest height among the images.
/// @takes nothing
/// @example gpu:montage({ photo, photo:invert(), photo:hue(90), photo:sobel() }, { cell = { 62, 46 }, gap = 4 })
vec4 montage(List images, int columns, ivec2 gap, const vec4 background, ivec2 cell);
