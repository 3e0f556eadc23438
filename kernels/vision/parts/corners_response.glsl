float corners_response(vec3 tensor, float k) {
    float trace = tensor.x + tensor.y;
    return tensor.x * tensor.y - tensor.z * tensor.z - k * trace * trace;
}
