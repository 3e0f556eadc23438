/// A first guess for one level: the mean of the rim where there is any, and the coarser level's fill elsewhere.
/// @scale coarse 0.5
/// @unbounded
vec4 inpaint_expand(vec4 known, float share, Image coarse) {
    return share > 0.0 ? known / share : umbra_sample(coarse, 0.5 * umbra_xy);
}
