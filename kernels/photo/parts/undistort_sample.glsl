/// It computes an offset instead of a position, so that coefficients of 0 move nothing.
/// @param above       k1, k2 and k3.
/// @param below       k4, k5 and k6.
/// @param tangential  p1 and p2.
/// @componentwise
/// @moves
vec4 undistort_sample(Image src, vec3 above, vec3 below, vec2 tangential, vec2 focal, vec2 center) {
    vec2 p = (umbra_xy - center) / focal;
    float square = dot(p, p);
    vec3 powers = square * vec3(1, square, square * square);
    float growth = dot(above - below, powers) / (1.0 + dot(below, powers));
    vec2 offset = p * growth + 2.0 * p.x * p.y * tangential + (square + 2.0 * p * p) * tangential.yx;
    return umbra_sample(src, umbra_xy + focal * offset);
}
