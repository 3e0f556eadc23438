// Reading an `Image` argument. A kernel that has one gets this without asking.

struct Image {
    ivec2 size;
    int slot;        // negative for the one that the dispatch stages
    int layer_count; // of a stack, or the depth of a volume; 1 if it is flat
    int layers_are;
    bool is_field, holds_bytes;
    int edge, filtering, reach_kind, reach;
    bool has_scale;
    vec2 scale;
};

const int UMBRA_FLAT = 0, UMBRA_VOLUME = 1;
const int UMBRA_CLAMP = 0, UMBRA_WRAP = 1, UMBRA_MIRROR = 2, UMBRA_CLEAR = 3, UMBRA_OUTSIDE = 4;
const int UMBRA_LINEAR = 0, UMBRA_NEAREST = 1;
const int UMBRA_ANYWHERE = 0, UMBRA_LITERAL_REACH = 1;

// GLSL leaves % undefined for negative numbers.
ivec2 umbra_wrap(ivec2 at, ivec2 period) {
    ivec2 negative = at >> 31;
    return (ivec2(uvec2(at ^ negative) % uvec2(period)) ^ negative) + (period & negative);
}

// The pixel of the image that stands for `at`, by the pass's edge.
ivec2 umbra_inside(Image image, ivec2 at) {
    if (image.edge == UMBRA_WRAP)
        return umbra_wrap(at, image.size);
    if (image.edge == UMBRA_MIRROR) {
        at = umbra_wrap(at, 2 * image.size);
        return min(at, 2 * image.size - 1 - at);
    }
    return clamp(at, ivec2(0), image.size - 1);
}

// A shape ends at its image's frame. `nearest` is the distance at the nearest place within that.
vec4 umbra_cut_to_frame(Image image, vec2 xy, float nearest) {
    vec2 past = max(-xy, xy - vec2(image.size));
    float away = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0);
    float beyond = max(nearest + length(max(past + 0.5, 0.0)), away);
    return vec4(vec3(away > -0.5 ? beyond : nearest), 1);
}

// The nearest pixel to `at` that the kernel has declared it reads.
ivec2 umbra_within_reach(Image image, ivec2 at) {
    if (image.reach_kind == UMBRA_ANYWHERE)
        return at;
    if (!image.has_scale)
        return umbra_pixel + clamp(at - ivec2(umbra_xy), -image.reach, image.reach);
    ivec2 centre = ivec2(floor(vec2(umbra_pixel) * image.scale));
    return centre + clamp(at - centre, -image.reach, image.reach);
}

// What is read at `at`, given the pixel that stands for it. Past a clear edge a colour is transparent and a field is 0.
vec4 umbra_by_edge(Image image, ivec2 at, vec4 pixel) {
    if (image.edge == UMBRA_OUTSIDE)
        return umbra_cut_to_frame(image, vec2(at) + 0.5, pixel.r);
    bool is_clear = image.edge == UMBRA_CLEAR && any(greaterThanEqual(uvec2(at), uvec2(image.size)));
    return is_clear ? vec4(0, 0, 0, image.is_field ? 1 : 0) : pixel;
}

// One pixel of the pass's own layer, with straight alpha.
vec4 umbra_fetch(Image image, ivec2 at) {
    at = umbra_within_reach(image, at);
#ifdef UMBRA_HAS_TILE
    vec4 pixel = image.slot < 0 ? umbra_staged(at) : umbra_texel(image.slot, umbra_inside(image, at));
#else
    vec4 pixel = umbra_texel(image.slot, umbra_inside(image, at));
#endif
    return umbra_by_edge(image, at, pixel);
}

// Mix pixels between these two, so that hidden colour never bleeds. They choose with mix, as each branch in a loop
// doubles the time that SwiftShader takes to compile it. Choosing before multiplying is a third faster on NVIDIA's.
vec4 umbra_weigh(vec4 pixel) {
    return umbra_alpha_is_data ? pixel : vec4(mix(pixel.rgb, vec3(0), bvec3(pixel.a == 0.0)) * pixel.a, pixel.a);
}

// Of one of the image's pixels. Bytes hide no infinity, so they need no guard.
vec4 umbra_weigh(Image image, vec4 pixel) {
    return image.holds_bytes && !umbra_alpha_is_data ? vec4(pixel.rgb * pixel.a, pixel.a) : umbra_weigh(pixel);
}

// Far below what 16 bits can show, colour fades out, as the quotient would be of rounding errors.
vec4 umbra_unweigh(vec4 sum) {
    const float FAINTEST = 1.0 / 16777216.0;
    return umbra_alpha_is_data ? sum : mix(vec4(0), vec4(sum.rgb / max(sum.a, FAINTEST), sum.a), bvec4(sum.a > 0.0));
}

// Between pixels, whose centres are at +0.5. Hardware filtering is too coarse, and ignores alpha.
vec4 umbra_interpolate(Image image, vec2 xy) {
    if (image.filtering == UMBRA_NEAREST)
        return umbra_fetch(image, ivec2(floor(xy)));
    vec2 corner = floor(xy - 0.5), t = xy - 0.5 - corner;
    ivec2 at = ivec2(corner);
    vec4 first = umbra_fetch(image, at);
    vec4 top = mix(umbra_weigh(image, first), umbra_weigh(image, umbra_fetch(image, at + ivec2(1, 0))), t.x);
    vec4 bottom = mix(umbra_weigh(image, umbra_fetch(image, at + ivec2(0, 1))),
                      umbra_weigh(image, umbra_fetch(image, at + ivec2(1, 1))), t.x);
    vec4 sum = mix(top, bottom, t.y);
    return mix(image.is_field ? vec4(sum.rgb, 1) : umbra_unweigh(sum), first, bvec4(t == vec2(0)));
}

vec4 umbra_sample(Image image, vec2 xy) {
    xy = clamp(xy, -1e9, 1e9);
    bool is_shape = image.edge == UMBRA_OUTSIDE;
    image.edge = is_shape ? UMBRA_CLAMP : image.edge;
    vec4 pixel = umbra_interpolate(image, xy);
    return is_shape ? umbra_cut_to_frame(image, xy, pixel.r) : pixel;
}
