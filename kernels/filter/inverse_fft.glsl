/// Undoes `fft`, as NumPy's `ifft2` does, so it divides by the number of pixels. The result has two channels, and its
/// `channel "r"` is the real part.
/// @param src  A spectrum, with the real and the imaginary part in its first two channels.
/// @takes nothing
/// @example (photo:channel("luma"):fft() * gpu:circle({ 0.5, 0.5 }, 14):tile({ 128, 96 }):less(0)):inverse_fft():channel "r"
vec2 inverse_fft(Image src);
