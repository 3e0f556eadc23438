/// Adds a blurred copy of the brightest parts. The glow shows over transparent pixels too.
/// @param src        The image to change.
/// @param amount     = 1 in [0, 65504]  How much of the glow to add.
/// @param sigma      = 16 in [0, 1000]  How far the glow spreads, as for `blur`. 0 turns the glow off.
/// @param threshold  = 0.7 in [0, 65504]  A pixel glows by the amount that its largest channel exceeds this value.
/// @componentwise
/// @splits_light
/// @takes edge, alpha
/// @example gpu:star({ 64, 51 }, 32):outline(3):fill("#ff8030", "#101830"):bloom { amount = 8, sigma = 6 }
vec4 bloom(Image src, float amount, const float sigma, float threshold);
