float cover_at(Image cover, int x, int y) {
    return umbra_fetch(cover, ivec2(umbra_xy) + ivec2(x, y)).r;
}

/// The first level of a pyramid of the hole's rim, which is the pixels that touch the hole. Pixels further out are
/// ignored, or the coarse levels would bring in the colours of things that only lie near the hole. `known` is
/// premultiplied, and is 0 wherever `share`, the fraction of rim pixels, is 0.
/// @reach src 0
/// @reach cover 1
/// @takes edge, alpha
/// @unbounded
void inpaint_known(Image src, Image cover, out vec4 known, out float share) {
    known = umbra_weigh(umbra_fetch(src, ivec2(umbra_xy)));
    float around = cover_at(cover, -1, 0) + cover_at(cover, 1, 0) + cover_at(cover, 0, -1) + cover_at(cover, 0, 1);
    bool is_rim = cover_at(cover, 0, 0) == 0.0 && around > 0.0 && all(lessThan(abs(known), vec4(1e37)));
    known = is_rim ? known : vec4(0), share = float(is_rim);
}
