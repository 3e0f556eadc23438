vec3 unweighted(vec4 value) {
    return value.xyz / max(value.w, 1e-20);
}

/// One axis of the covariance of `a` and `b`, taken about their means so that no digits cancel. All of them are
/// multiplied by the weight in their alpha. The covariance of a window is the mean of its rows' covariances, which
/// the second pass gets as `within`, plus the covariance of its rows' means. The result has the mean of b.x in alpha.
/// @param mean_a  The mean of `a` along this axis.
/// @takes edge
/// @loops 2001
vec4 guided_covariance(Image a, Image b, Image within, vec4 mean_a, vec4 mean_b, float radius, bool is_second) {
    vec3 centre_a = unweighted(mean_a), centre_b = unweighted(mean_b), sum = vec3(0);
    int reach = int(ceil(radius));
    for (int i = -reach; i <= reach; i++) {
        ivec2 at = ivec2(umbra_xy) + (is_second ? ivec2(0, i) : ivec2(i, 0));
        vec4 own = umbra_fetch(a, at);
        vec3 term = own.w * ((unweighted(own) - centre_a) * (unweighted(umbra_fetch(b, at)) - centre_b));
        sum += min(radius + 1.0 - abs(float(i)), 1.0) * (is_second ? term + umbra_fetch(within, at).xyz : term);
    }
    return vec4(sum / (2.0 * radius + 1.0), mean_b.x);
}
