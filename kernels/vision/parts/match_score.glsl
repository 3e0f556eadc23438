/// The score, from sums over each window that are weighted by the template's mask.
/// @param red_green  = 0  The sums of those channels. A grey image has only blue.
/// @param blue       The sums of blue, and of the squares.
/// @param products   The sum of the products with the template, in its real part.
/// @param mask       The mask's spectrum, whose first pixel is the sum of the weights.
/// @lookup mask
/// @takes nothing
/// @range [-1, 1]
float match_score(vec2 red_green, vec2 blue, vec2 products, Image mask, bool is_grey) {
    float scale = 1.0 / umbra_fetch(mask, ivec2(0)).x, covariance = scale * products.x * (is_grey ? 3.0 : 1.0);
    vec3 mean = scale * (is_grey ? blue.xxx : vec3(red_green, blue.x));
    float variance = scale * blue.y - dot(mean, mean);
    return variance > 1e-12 ? clamp(covariance * inversesqrt(variance), -1.0, 1.0) : 0.0;
}
