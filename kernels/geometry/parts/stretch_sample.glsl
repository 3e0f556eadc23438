/// One of several sample positions within a pixel. `offset` is in pixels, and `share` is the fraction of a pixel that a
/// sample covers.
vec4 stretch_sample(vec4 position, vec2 offset, float share) {
    return vec4(position.xy + position.z * offset, position.z * share, position.w);
}
