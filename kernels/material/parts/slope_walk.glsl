// IS_ALIGNED says that the heights have the result's size, and that filtering is linear. Then the four samples that make
// a slope lie among the same eight pixels, and the picture's sample has their weights too.
/// @constant macro IS_ALIGNED

const int BLUR = 0, LEAST = 1;
const float FULL_SLOPE = 1.0 / 64.0;

#if IS_ALIGNED
// The pixel that holds a point, the signs of the point's offset from its centre, and that offset's size.
struct Place {
    ivec2 pixel, toward;
    vec2 offset;
};

Place place_of(vec2 xy) {
    vec2 corner = floor(xy), offset = xy - corner - 0.5;
    return Place(ivec2(corner), mix(ivec2(1), ivec2(-1), lessThan(offset, vec2(0))), abs(offset));
}

vec4 beside(Image image, Place place, int across, int down) {
    return umbra_fetch(image, place.pixel + place.toward * ivec2(across, down));
}

vec4 premultiplied_at(Image src, vec2 xy) {
    Place place = place_of(xy);
    vec4 own = umbra_weigh(src, beside(src, place, 0, 0));
    vec4 near = mix(own, umbra_weigh(src, beside(src, place, 1, 0)), place.offset.x);
    vec4 far = mix(umbra_weigh(src, beside(src, place, 0, 1)), umbra_weigh(src, beside(src, place, 1, 1)), place.offset.x);
    // At a pixel's centre, a neighbour that is not finite has no effect.
    return mix(mix(near, far, place.offset.y), own, bvec4(!src.holds_bytes && place.offset == vec2(0)));
}

vec2 slope_at(Image height, vec2 xy) {
    Place place = place_of(xy);
    float own = beside(height, place, 0, 0).r, diagonal = beside(height, place, 1, 1).r;
    vec2 behind = vec2(beside(height, place, -1, 0).r, beside(height, place, 0, -1).r);
    vec2 ahead = vec2(beside(height, place, 1, 0).r, beside(height, place, 0, 1).r);
    vec2 behind_next = vec2(beside(height, place, -1, 1).r, beside(height, place, 1, -1).r);
    vec2 in_line = mix(own - behind, ahead - own, 0.5 + place.offset);
    vec2 in_next_line = mix(ahead.yx - behind_next, diagonal - ahead.yx, 0.5 + place.offset);
    vec2 slope = mix(in_line, in_next_line, place.offset.yx);
    return mix(slope, -slope, lessThan(place.toward, ivec2(0)));
}
#else
vec4 premultiplied_at(Image src, vec2 xy) {
    return umbra_weigh(umbra_sample(src, xy));
}

float rise(Image height, vec2 xy, vec2 half_step) {
    vec2 scale = vec2(height.size) / umbra_size;
    return umbra_sample(height, (xy + half_step) * scale).r - umbra_sample(height, (xy - half_step) * scale).r;
}

vec2 slope_at(Image height, vec2 xy) {
    return vec2(rise(height, xy, vec2(0.5, 0)), rise(height, xy, vec2(0, 0.5)));
}
#endif

/// Gathers along the path that climbs from each pixel.
/// @param height  A field.
/// @param mode    of [blur, min, max]
/// @reach height reach
/// @componentwise
/// @loops 256
/// @range src
vec4 slope_walk(Image src, Image height, float amount, int mode, int samples, float reach) {
    vec2 xy = umbra_xy;
    vec4 gathered = premultiplied_at(src, xy);
    for (int i = 0; i < samples; i++) {
        vec2 slope = slope_at(height, xy);
        xy += amount / float(samples) * inversesqrt(max(dot(slope, slope), FULL_SLOPE * FULL_SLOPE)) * slope;
        vec4 here = premultiplied_at(src, xy);
        gathered = mode == BLUR ? gathered + here : mode == LEAST ? min(gathered, here) : max(gathered, here);
    }
    return umbra_unweigh(mode == BLUR ? gathered / float(samples + 1) : gathered);
}
