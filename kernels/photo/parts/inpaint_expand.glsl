/// A first guess for one level: what is known, and the coarser level's fill for the rest.
/// @param is_top  Whether there is no coarser level.
/// @scale coarse 0.5
/// @unbounded
vec4 inpaint_expand(vec4 known, float share, Image coarse, bool is_top) {
    return is_top ? known / max(share, 1e-30) : known + (1.0 - share) * umbra_sample(coarse, 0.5 * umbra_xy);
}
