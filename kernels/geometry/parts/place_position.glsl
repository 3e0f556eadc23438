/// A position holds (x, y), and in z the distance to the next pixel's position.
vec4 place_position(vec2 at, mat2 back, vec2 pivot, float step_) {
    return vec4(back * (umbra_xy - at) + pivot, umbra_step * step_, 1);
}
