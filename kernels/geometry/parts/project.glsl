/// Reads `src` where a matrix takes each pixel. Beyond the horizon there is nothing to read.
/// @componentwise
vec4 project(Image src, mat3 to_source) {
    vec3 place = to_source * vec3(umbra_xy, 1);
    return place.z > 0.0 ? umbra_sample(src, place.xy / place.z) : vec4(0);
}
