/// The first level of a pyramid of what is known: the premultiplied pixels, times their `share` that is known.
/// @reach src 0
/// @takes alpha
/// @unbounded
void inpaint_known(Image src, float cover, out vec4 known, out float share) {
    known = umbra_weigh(umbra_fetch(src, ivec2(umbra_xy)));
    bool is_known = cover == 0.0 && all(lessThan(abs(known), vec4(1e37)));
    known = is_known ? known : vec4(0), share = float(is_known);
}
