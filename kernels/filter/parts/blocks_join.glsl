/// Joins the first `stride` pixels of each block. The rest of a block has wrapped round.
/// @takes nothing
vec2 blocks_join(Image blocks, ivec2 block, ivec2 stride) {
    ivec2 at = ivec2(umbra_xy);
    return umbra_fetch(blocks, at + at / stride * (block - stride)).xy;
}
