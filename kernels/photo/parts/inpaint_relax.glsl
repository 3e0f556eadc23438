/// One step of Jacobi's method for Laplace's equation. Pixels that hold part of the rim stay as they are.
/// @reach fill 1
/// @takes edge
/// @unbounded
vec4 inpaint_relax(Image fill, float share) {
    ivec2 at = ivec2(umbra_xy);
    vec4 own = umbra_fetch(fill, at);
    vec4 around = umbra_fetch(fill, at - ivec2(1, 0)) + umbra_fetch(fill, at + ivec2(1, 0))
                  + umbra_fetch(fill, at - ivec2(0, 1)) + umbra_fetch(fill, at + ivec2(0, 1));
    return mix(0.1 * own + 0.225 * around, own, bvec4(share > 0.0));
}
