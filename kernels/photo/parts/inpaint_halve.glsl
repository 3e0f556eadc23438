/// The means of each 2 x 2 pixels.
/// @scale fine_known 2
/// @scale fine_share 2
/// @reach fine_known 1
/// @reach fine_share 1
/// @takes edge
/// @unbounded
void inpaint_halve(Image fine_known, Image fine_share, out vec4 known, out float share) {
    known = vec4(0), share = 0.0;
    for (int i = 0; i < 4; i++) {
        ivec2 at = 2 * ivec2(umbra_xy) + ivec2(i & 1, i >> 1);
        known += 0.25 * umbra_fetch(fine_known, at);
        share += 0.25 * umbra_fetch(fine_share, at).r;
    }
}
