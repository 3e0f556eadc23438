/// Changes fine detail, shadows and highlights with no halos at strong edges, by a local Laplacian filter. It works on
/// luma from 0 to 1, keeps the colours' proportions, and keeps alpha. The defaults change nothing.
/// @param src         The image to change.
/// @param detail      = 0 in [-1, 8]  1 doubles the contrast of texture, and -1 smooths it away.
/// @param shadows     = 0 in [-1, 1]  A positive value lightens the dark areas, and a negative one darkens them.
///                    Their texture is kept.
/// @param highlights  = 0 in [-1, 1]  A positive value lightens the bright areas, and a negative one darkens them.
///                    -1 recovers a bright sky.
/// @slider detail -1 2
/// @componentwise
/// @splits_light
/// @takes edge
/// @example photo:local_contrast { detail = 1.5, shadows = 0.6, highlights = -0.5 }
vec4 local_contrast(Image src, const float detail, const float shadows, const float highlights);
