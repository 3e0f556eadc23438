/// Puts two halves of an image together, side by side or one below the other.
/// @param start  Where the second half starts.
/// @takes nothing
vec2 convolve_fft_halves(Image first, ivec2 start, Image second) {
    ivec2 at = ivec2(umbra_xy);
    return mix(umbra_fetch(first, at).xy, umbra_fetch(second, at - start).xy, bvec2(all(greaterThanEqual(at, start))));
}
