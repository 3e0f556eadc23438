// Colour.

// Rec. 709.
float umbra_luma(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

// `top` over `below`, all with straight alpha.
vec4 umbra_over(vec4 top, vec4 below) {
    float shown = below.a * (1.0 - top.a), alpha = top.a + shown;
    return top.a <= 0.0 ? below : vec4((top.rgb * top.a + below.rgb * shown) / alpha, alpha);
}
