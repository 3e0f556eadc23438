/// Lists the highest local maxima, in descending order. Each entry has a `value`, and `at`, which is its pixel as
/// {x, y} counted from 0. A tie goes to the pixel that comes first in reading order.
/// @param field    The image whose first channel is searched. Transparent pixels and NaN are ignored.
/// @param count    = 1 in [1, 50000]  The maximum number of peaks to list.
/// @param spacing  = 1 in [1, 1000]  A peak must be higher than every other pixel within this many pixels of it,
///                 horizontally and vertically.
/// @slider count 1 100
/// @slider spacing 1 32
/// @takes nothing
/// @field count uint 1
/// @field at uint 2
/// @field value float 1
/// @example local picture = photo
///   for _, peak in ipairs(photo:corners():peaks(12, 5)) do
///     picture = gpu:circle(peak.at, 3):outline(1.5):fill("white", picture)
///   end
///   return picture
Buffer peaks(Image field, int count, int spacing);
