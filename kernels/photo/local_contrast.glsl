/// Changes fine detail, shadows and highlights with no halos at strong edges, by a local Laplacian filter. It works on
/// luma from 0 to 1, keeps the colours' proportions, and keeps alpha. The defaults change nothing.
/// @param src         The image to change.
/// @param detail      = 0 in [-1, 8]  1 doubles the contrast of texture, and -1 smooths it away.
/// @param shadows     = 0 in [-1, 1]  Above 0 it lightens the dark parts, and below 0 it darkens them. Their texture stays.
/// @param highlights  = 0 in [-1, 1]  The same for the light parts, so -1 brings back a bright sky.
/// @slider detail -1 2
/// @componentwise
/// @takes edge
/// @example photo:local_contrast { detail = 1.5, shadows = 0.6, highlights = -0.5 }
vec4 local_contrast(Image src, const float detail, const float shadows, const float highlights);
