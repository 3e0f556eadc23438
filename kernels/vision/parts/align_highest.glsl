/// The highest value in each square of 16 x 16 pixels, as (x, y, value). Of equal values it takes the first.
/// @param is_first  Whether `src` has plain values in its first channel. Otherwise it is a result of this kernel.
/// @scale src 16
/// @reach src 16
/// @takes nothing
/// @unbounded
vec4 align_highest(Image src, bool is_first) {
    vec4 best = vec4(0, 0, -1, 1);
    for (int y = 0; y < 16; y++) {
        for (int x = 0; x < 16; x++) {
            ivec2 at = min(16 * ivec2(umbra_xy) + ivec2(x, y), src.size - 1);
            vec4 pixel = umbra_fetch(src, at), next = is_first ? vec4(at, pixel.r, 1) : pixel;
            best = mix(best, next, bvec4(next.z > best.z));
        }
    }
    return best;
}
