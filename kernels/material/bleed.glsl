/// Gives each transparent pixel the colour of the nearest visible one, and keeps alpha. This prevents dark fringes
/// when a GPU filters a sprite that has straight alpha.
/// @param src  The image.
/// @takes edge
/// @range src
/// @example gpu:star({ 64, 51 }, 30):fill(photo):bleed():multiply { 1, 1, 1, 0 }:add { 0, 0, 0, 1 }
vec4 bleed(Image src);
