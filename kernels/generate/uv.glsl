/// Each pixel's position as (u, v, 0, 1), from 0 at the top left to 1 at the bottom right.
/// @example gpu:uv()
vec4 uv() {
    return vec4(umbra_uv, 0, 1);
}
