// Beyond this many samples each way, the samples are spaced further apart. The composite shrinks the source first, so
// only strong perspective reaches the limit.
const float MOST_SAMPLES = 16.0;

void add_byte_pixel(Image src, ivec2 at, float share, inout vec4 sum) {
    vec4 pixel = umbra_texel(src, at);
    sum += umbra_alpha_is_data ? share * pixel : share * pixel.a * vec4(pixel.rgb, 1);
}

// Adds a premultiplied sample. Bytes cannot be infinite, so a weight of 0 is enough to leave one out.
void add_sample(Image src, vec2 xy, float weight, inout vec4 sum) {
    if (!src.holds_bytes || src.filtering == UMBRA_NEAREST) {
        sum += weight * umbra_weigh(umbra_sample(src, xy));
        return;
    }
    vec2 corner = floor(xy - 0.5), t = xy - 0.5 - corner;
    ivec4 wanted = ivec4(corner.xyxy) + ivec4(0, 0, 1, 1);
    ivec4 at = src.edge == UMBRA_CLEAR ? ivec4(min(uvec4(wanted), uvec4(src.size.xyxy - 1)))
                                       : ivec4(umbra_inside(src, wanted.xy), umbra_inside(src, wanted.zw));
    vec4 shares = vec4(1.0 - t, t) * vec2(1, weight).xyxy;
    shares = src.edge == UMBRA_CLEAR ? mix(vec4(0), shares, equal(at, wanted)) : shares;
    add_byte_pixel(src, at.xy, shares.x * shares.y, sum);
    add_byte_pixel(src, at.zy, shares.z * shares.y, sum);
    add_byte_pixel(src, at.xw, shares.x * shares.w, sum);
    add_byte_pixel(src, at.zw, shares.z * shares.w, sum);
}

// A tent filter over the pixel's footprint, whose sides are `across` and `down`, with samples a pixel apart. The
// samples come in pairs about the centre. Those that only a rounding error would bring in are left out.
vec4 footprint(Image src, vec2 centre, vec2 across, vec2 down) {
    vec2 spacing = clamp(inversesqrt(vec2(dot(across, across), dot(down, down))), 1.0 / MOST_SAMPLES, 1.0);
    vec4 sum = vec4(0);
    float total = 1.0;
    centre = clamp(centre, -1e9, 1e9);
    add_sample(src, centre, 1.0, sum);
    ivec2 last = clamp(ivec2(0.99999 / spacing), 0, int(MOST_SAMPLES));
    // Most of the frame around a small picture is clear, and there one sample at the centre is enough.
    vec2 beyond = max(-centre, centre - vec2(src.size)) - abs(across) - abs(down);
    last = src.edge == UMBRA_CLEAR ? mix(last, ivec2(0), bvec2(max(beyond.x, beyond.y) > 0.5)) : last;
    for (ivec2 step_ = last; step_ != ivec2(0);) {
        vec2 share = vec2(step_) * spacing, offset = share.x * across + share.y * down;
        float weight = (1.0 - abs(share.x)) * (1.0 - share.y);
        add_sample(src, centre + offset, weight, sum);
        add_sample(src, centre - offset, weight, sum);
        total += 2.0 * weight;
        step_ = mix(ivec2(last.x, step_.y - 1), step_ - ivec2(1, 0), bvec2(step_.x > -last.x));
    }
    return src.is_field ? vec4(sum.rgb / total, 1) : umbra_unweigh(sum / total);
}
