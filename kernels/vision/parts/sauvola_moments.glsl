/// The moments that are averaged over each window.
/// @unbounded
vec4 sauvola_moments(vec4 luma) {
    return isnan(luma.r) || isinf(luma.r) ? vec4(0) : vec4(luma.r, luma.r * luma.r, 0, luma.a);
}
