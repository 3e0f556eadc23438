/// One level of a value, or one layer, slice or face of that.
/// @param level  in [0, 31]
/// @param layer  = none in [0, 65535]  Without it, all of them.
/// @componentwise
/// @moves
/// @takes nothing
vec4 subimage(Image src, int level, int layer);
