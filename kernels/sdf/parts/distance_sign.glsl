/// One of the two is always 0. The outline lies half a pixel short of the other.
float distance_sign(float to_inside, float to_outside) {
    return to_inside > 0.0 ? to_inside - 0.5 : 0.5 - to_outside;
}
