/// Encodes an image in a block-compressed texture format. The result is a buffer of 4 x 4 blocks, in reading order.
/// `save` calls it for KTX2 and DDS files.
/// @param src     The image. Its values are clamped to 0..1.
/// @param format  = bc7 of [bc1, bc3, bc4, bc5, bc7]  BC1 has one bit of alpha, BC4 only red, and BC5 red and green.
/// @takes nothing
/// @example gpu:image { width = 32, height = 24, data = photo:resize { 64, 48 }:compress():read() }
Buffer compress(Image src, int format);
