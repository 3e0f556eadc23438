/// A list of the highest local maxima, the highest first. Each has `at`, its pixel as {x, y} from 0, and its `value`.
/// Of equal values, the one that comes first in reading order counts as the higher.
/// @param field    Its first channel is searched. Transparent pixels and NaN are left out.
/// @param count    = 1 in [1, 50000]  The most that are listed.
/// @param spacing  = 1 in [1, 1000]  A peak is higher than every other pixel within this many, along both axes.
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
