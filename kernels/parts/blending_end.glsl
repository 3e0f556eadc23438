/// Undoes `blending_begin`. An alpha that has added up past 1 counts as 1 in the division.
vec4 blending_end(vec4 src) {
    return src.a > 0.0 ? vec4(src.rgb / min(src.a, 1.0), src.a > exp2(-59.0) ? src.a : 0.0) : vec4(0);
}
