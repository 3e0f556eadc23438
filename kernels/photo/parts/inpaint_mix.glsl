/// @param fill  Premultiplied.
/// @reach src 0
/// @takes alpha
vec4 inpaint_mix(Image src, vec4 fill, float cover) {
    vec4 own = umbra_fetch(src, ivec2(umbra_xy));
    return cover == 0.0 ? own : umbra_unweigh(cover == 1.0 ? fill : mix(umbra_weigh(own), fill, cover));
}
