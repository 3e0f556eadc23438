/// Reads an image at the positions that another image holds.
/// @lookup position
/// @componentwise
/// @moves
/// @takes edge
vec4 resample(Image src, vec4 position);
