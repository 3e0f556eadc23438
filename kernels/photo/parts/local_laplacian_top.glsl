/// The coarsest level adds nothing.
vec2 local_laplacian_top(vec2 guide) {
    return vec2(0, guide.y);
}
