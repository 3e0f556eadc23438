// The arithmetic of the guided filter, which its passes share.

// The moments that are averaged over each window. 0 to 3 stand for the guide's product with that channel.
const int GUIDE = 4, SQUARES = 5, CROSSES = 6;

// Centres the guide on 0, so that a variance is not the small difference of two large means. A field uses only one
// axis. A colour is rotated, which changes no fit, so that an edge in brightness has all of its variance on the first
// axis. Its rounding error then cannot swamp the small variances of the other two.
vec3 centred(vec4 guide, bool is_grey) {
    vec2 chroma = guide.rb - guide.g;
    vec3 rotated = vec3(3.0 * (guide.g - 0.5) + chroma.x + chroma.y, chroma.x - chroma.y, chroma.x + chroma.y);
    return is_grey ? vec3(guide.r - 0.5, 0, 0) : rotated * inversesqrt(vec3(3, 2, 6));
}

// Every mean is weighted by this, and later divided by its mean.
float weight_of(vec4 src) {
    return umbra_alpha_is_data ? 1.0 : clamp(src.a, 0.0, 1.0);
}

// A grey guide leaves room for its square beside it. `is_factor` gives only what the guide is multiplied by, with the
// weight in alpha.
vec4 moments_of(vec4 src, vec4 guide, bool is_grey, int which, bool is_factor) {
    vec3 g = centred(guide, is_grey);
    vec2 pair = mix(src.rg, src.ba, bvec2(which >= 2));
    vec3 factor = mix(mix(vec3(mix(pair.x, pair.y, which % 2 != 0) - 0.5), g, bvec3(which == SQUARES)), g.gbr, bvec3(which == CROSSES));
    vec4 moments = which == GUIDE ? vec4(is_grey ? vec3(g.x, g.x * g.x, 0) : g, 1)
                   : is_factor    ? vec4(factor, 1)
                                  : vec4(g * factor, which < GUIDE ? factor.x : 1.0);
    return weight_of(src) > 0.0 ? weight_of(src) * moments : vec4(0);
}

// A window's statistics. They are all divided by the window's weight, and the second moments are central.
struct Statistics {
    float scale;
    vec3 mean, offset, variance, covariance;
};

// `is_central` says that the second moments were taken about the window's means.
Statistics statistics_of(vec4 means, vec4 squares, vec4 crosses, bool is_grey, bool is_central) {
    float scale = 1.0 / max(means.w, 1e-20);
    vec3 mean = (is_grey ? vec3(means.x, 0, 0) : means.xyz) * scale, offset = is_central ? vec3(0) : mean;
    vec3 square = is_grey ? vec3(is_central ? squares.x : means.y, 0, 0) : squares.xyz;
    return Statistics(scale, mean, offset, max(square * scale - offset * offset, 0.0),
                      is_grey ? vec3(0) : crosses.xyz * scale - offset * offset.yzx);
}

// A channel's covariance with the guide, and its mean in w, from the window's mean of their products.
vec4 relate(Statistics of, vec4 products, bool is_grey) {
    vec4 relation = vec4(products.xyz - of.offset * products.w, products.w) * of.scale;
    return is_grey ? vec4(relation.x, 0, 0, relation.w) : relation;
}

// The same for a channel of the guide itself, which is a sum of the guide's axes and so needs no products.
vec4 relate_own(Statistics of, int channel, bool is_grey) {
    vec3 axis = centred(0.5 + vec4(equal(ivec4(0, 1, 2, 3), ivec4(channel))), is_grey);
    return vec4(of.variance * axis + of.covariance * axis.yzx + of.covariance.zxy * axis.zxy, dot(of.mean, axis));
}

// The slopes and the offset that best give a channel from the guide, times the weight of the window's own pixel.
vec4 fit(Statistics of, vec4 relation, float epsilon, float weight) {
    // Beside a strong edge, an epsilon below the variance's own rounding error would leave the slopes to that error.
    vec3 ridge = max(vec3(epsilon), 4e-7 * of.variance), v = of.variance + ridge, c = of.covariance, b = relation.xyz;
    // This uses Gaussian elimination, because cofactors lose all their precision where the guide is grey.
    vec2 first = c.xz / v.x;
    float middle = max(v.y - first.x * c.x, ridge.y), second = (c.y - first.x * c.z) / middle;
    float last = max(v.z - first.y * c.z - second * second * middle, ridge.z);
    vec3 slopes;
    b.y -= first.x * b.x;
    slopes.z = (b.z - first.y * b.x - second * b.y) / last;
    slopes.y = b.y / middle - second * slopes.z;
    slopes.x = b.x / v.x - dot(first, slopes.yz);
    return weight > 0.0 ? weight * vec4(slopes, relation.w - dot(slopes, of.mean)) : vec4(0);
}

// Replaces one channel of `so_far` by the mean of the fits that cover it, whose mean weight is given.
vec4 follow_fits(vec4 so_far, vec4 guide, bool is_grey, float weight, vec4 fits, int channel) {
    float value = 0.5 + dot(fits, vec4(centred(guide, is_grey), 1)) / weight;
    return mix(so_far, vec4(value), equal(ivec4(0, 1, 2, 3), ivec4(weight > 1e-6 ? channel : -1)));
}
