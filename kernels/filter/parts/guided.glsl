// About 0, so that a variance is not the small difference of two large means. A field fills one axis alone. A colour is
// rotated, which changes no fit, so that an edge in brightness has all of its variance on the first axis. Its rounding
// error then cannot swamp the small variances of the other two.
vec3 centred(vec4 guide, bool is_grey) {
    vec2 chroma = guide.rb - guide.g;
    vec3 rotated = vec3(3.0 * (guide.g - 0.5) + chroma.x + chroma.y, chroma.x - chroma.y, chroma.x + chroma.y);
    return is_grey ? vec3(guide.r - 0.5, 0, 0) : rotated * inversesqrt(vec3(3, 2, 6));
}

// Every mean is weighted by this, and later divided by its mean.
float weight_of(vec4 src) {
    return umbra_alpha_is_data ? 1.0 : clamp(src.a, 0.0, 1.0);
}
