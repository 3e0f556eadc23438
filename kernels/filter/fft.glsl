/// The two-dimensional discrete Fourier transform, with the signs and scaling of NumPy's `fft2`. The result has two
/// channels, the real and the imaginary part, and the zero frequency is its top left pixel. Any size works, and sides
/// with only small prime factors are the fastest.
/// @param src  A field, or complex numbers in the first two channels. For a photo, take `channel "luma"` first.
/// @takes nothing
/// @example (photo:channel("luma"):fft():length():log() / 6):transform { { 64, 48 }, edge = "wrap" }
vec2 fft(Image src);
