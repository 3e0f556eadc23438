/// @lookup shift
/// @componentwise
/// @moves
vec4 align_move(Image src, Image shift) {
    return umbra_sample(src, umbra_xy + umbra_fetch(shift, ivec2(0)).xy);
}
