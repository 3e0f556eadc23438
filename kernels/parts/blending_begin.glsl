/// Premultiplies a target for the hardware's blending. A transparent pixel keeps its colour, with an alpha too small to
/// matter.
vec4 blending_begin(vec4 src) {
    return src.a > 0.0 ? vec4(src.rgb * min(src.a, 1.0), src.a) : vec4(src.rgb, 1) * exp2(-60.0);
}
