// Reading an `Image` argument. This file is included automatically in a kernel that has one. A fused shader includes it
// once for each call, with a different name for Image each time. That lets one kernel's reads run another kernel, which
// GLSL would otherwise reject as recursion. Only what the call needs is compiled: UMBRA_EDGES has a bit for each edge
// mode of its images, and the other macros say whether any image has a reach, a scale or a tile.

#ifndef UMBRA_WRAP
#define UMBRA_CLAMP 0
#define UMBRA_WRAP 1
#define UMBRA_MIRROR 2
#define UMBRA_CLEAR 3
#define UMBRA_OUTSIDE 4
const int UMBRA_FLAT = 0, UMBRA_VOLUME = 1;
const int UMBRA_LINEAR = 0, UMBRA_NEAREST = 1;
const int UMBRA_ANYWHERE = 0, UMBRA_LITERAL_REACH = 1;

// GLSL leaves % undefined for negative numbers.
ivec2 umbra_wrap(ivec2 at, ivec2 period) {
    ivec2 negative = at >> 31;
    return (ivec2(uvec2(at ^ negative) % uvec2(period)) ^ negative) + (period & negative);
}

ivec2 umbra_mirror(ivec2 at, ivec2 size) {
    at = umbra_wrap(at, 2 * size);
    return min(at, 2 * size - 1 - at);
}

// Cuts a shape off at its image's frame. `nearest` is the distance at the nearest position inside the frame.
vec4 umbra_cut_to_frame(ivec2 size, vec2 xy, float nearest) {
    vec2 past = max(-xy, xy - vec2(size));
    float away = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0);
    float beyond = max(nearest + length(max(past + 0.5, 0.0)), away);
    return vec4(vec3(away > -0.5 ? beyond : nearest), 1);
}

// umbra_weigh premultiplies and umbra_unweigh undoes that. Mix pixels between the two, so that the colour of
// transparent pixels never bleeds. They select with mix, because each branch in a loop doubles SwiftShader's compile
// time. Selecting before multiplying is a third faster on NVIDIA's GPUs.
vec4 umbra_weigh(vec4 pixel) {
    return umbra_alpha_is_data ? pixel : vec4(mix(pixel.rgb, vec3(0), bvec3(pixel.a == 0.0)) * pixel.a, pixel.a);
}

// Where alpha is far below what 16 bits can show, colour fades out, because the quotient would be only rounding errors.
vec4 umbra_unweigh(vec4 sum) {
    const float FAINTEST = 1.0 / 16777216.0;
    return umbra_alpha_is_data ? sum : mix(vec4(0), vec4(sum.rgb / max(sum.a, FAINTEST), sum.a), bvec4(sum.a > 0.0));
}
#endif

struct Image {
    ivec2 size;
    int slot;        // the index among the call's images; negative if it is read from a tile in shared memory
    int layer_count; // of a stack, or the depth of a volume; 1 if it is flat
    int layers_are;
    bool is_field, holds_bytes;
    int edge, filtering, reach_kind, reach;
    int enlargement; // 1 / scale, if the invocation's first row is known to be a multiple of that; otherwise 0
    vec2 scale;
};

// The pass compiler generates these. A texel must lie inside the image, but a tile already includes the pixels that the
// edge mode adds.
vec4 umbra_texel(const Image image, const ivec2 at);
vec4 umbra_texel(const Image image, const ivec2 at, const int layer);
vec4 umbra_tile_texel(const Image image, const ivec2 at, const int layer);

// Maps `at` to a pixel inside the image, according to the pass's edge mode.
ivec2 umbra_inside(const Image image, const ivec2 at) {
    return
#if UMBRA_EDGES & 1 << UMBRA_WRAP
        image.edge == UMBRA_WRAP ? umbra_wrap(at, image.size) :
#endif
#if UMBRA_EDGES & 1 << UMBRA_MIRROR
        image.edge == UMBRA_MIRROR ? umbra_mirror(at, image.size) :
#endif
        clamp(at, ivec2(0), image.size - 1);
}

// The row of an enlarged image that lies under the invocation's first row.
int umbra_first_texel_row(const Image image) {
    return umbra_pixel.y - umbra_own_row >> findMSB(image.enlargement | 1);
}

// Clamps `at` to the kernel's declared reach. Where the kernel adds a constant to its position, or to a whole multiple
// of it, the driver sees that the clamp changes nothing.
ivec2 umbra_within_reach(const Image image, const ivec2 at) {
    ivec2 centre = umbra_pixel, offset = at - ivec2(umbra_xy);
#if UMBRA_HAS_SCALE
    ivec2 whole = ivec2(image.scale);
    bvec2 is_whole = equal(vec2(whole), image.scale);
    // Scaling an invocation's first pixel and its row separately shows the driver which texels the rows share. The row
    // is scaled as a float, so that the driver cannot merge the two products again.
    ivec2 row = ivec2(0, umbra_own_row), scaled = (umbra_pixel - row) * whole + ivec2(vec2(row) * image.scale);
    centre = mix(ivec2(floor(vec2(umbra_pixel) * image.scale)), scaled, is_whole);
    centre.y = image.enlargement > 0 ? umbra_first_texel_row(image) + umbra_own_row / max(image.enlargement, 1) : centre.y;
    offset = mix(at - centre, at - ivec2(umbra_xy) * whole, is_whole);
#endif
    return mix(centre + clamp(offset, -image.reach, image.reach), at, bvec2(image.reach_kind == UMBRA_ANYWHERE));
}

// The value to return for `at`, given the pixel that the edge mode maps it to. Past a clear edge, a colour is
// transparent and a field is 0. That is a select, so that a loop of many fetches has no branches.
vec4 umbra_by_edge(const Image image, const ivec2 at, const vec4 pixel) {
    return
#if UMBRA_EDGES & 1 << UMBRA_OUTSIDE
        image.edge == UMBRA_OUTSIDE ? umbra_cut_to_frame(image.size, vec2(at) + 0.5, pixel.r) :
#endif
#if UMBRA_EDGES & 1 << UMBRA_CLEAR
        mix(pixel, vec4(0, 0, 0, image.is_field),
            bvec4(all(bvec2(image.edge == UMBRA_CLEAR, any(greaterThanEqual(uvec2(at), uvec2(image.size)))))));
#else
        pixel;
#endif
}

// One pixel of the pass's own layer, with straight alpha.
vec4 umbra_fetch(const Image image, ivec2 at) {
#if UMBRA_HAS_REACH
    at = umbra_within_reach(image, at);
#endif
#if UMBRA_HAS_ONLY_TILES
    vec4 pixel = umbra_tile_texel(image, at, umbra_layer);
#elif UMBRA_HAS_TILE
    vec4 pixel = image.slot < 0 ? umbra_tile_texel(image, at, umbra_layer) : umbra_texel(image, umbra_inside(image, at));
#else
    vec4 pixel = umbra_texel(image, umbra_inside(image, at));
#endif
#if UMBRA_EDGES >> UMBRA_CLEAR
    pixel = umbra_by_edge(image, at, pixel);
#endif
    return pixel;
}

// Premultiplies one of the image's pixels. Bytes cannot be infinite, so they need no guard against 0 * infinity.
vec4 umbra_weigh(const Image image, const vec4 pixel) {
    return image.holds_bytes && !umbra_alpha_is_data ? vec4(pixel.rgb * pixel.a, pixel.a) : umbra_weigh(pixel);
}

// Interpolates between pixels, whose centres are at +0.5. Hardware filtering is too coarse, and ignores alpha.
vec4 umbra_interpolate(const Image image, const vec2 anywhere) {
    vec2 xy = clamp(anywhere, -1e9, 1e9);
    if (image.filtering == UMBRA_NEAREST)
        return umbra_fetch(image, ivec2(floor(xy)));
    vec2 corner = floor(xy - 0.5), t = xy - 0.5 - corner;
    ivec2 at = ivec2(corner);
#if UMBRA_HAS_SCALE
    // This changes no value. Where a kernel samples an enlarged image at its own pixel, it shows the driver that each
    // row's weight is a constant, and which texels the rows share. The positions are compared as bits, because the driver
    // must assume that a float may be NaN, and so differ from itself.
    float below_first = image.scale.y * (float(umbra_own_row) + 0.5) - 0.5;
    float own = image.scale.y * (float(umbra_pixel.y) + 0.5);
    bool is_in_step = all(bvec2(image.enlargement > 0, floatBitsToInt(anywhere.y) == floatBitsToInt(own)));
    at.y = mix(at.y, umbra_first_texel_row(image) + int(floor(below_first)), is_in_step);
    t.y = mix(t.y, fract(below_first), is_in_step);
#endif
    vec4 first = umbra_fetch(image, at);
    vec4 top = mix(umbra_weigh(image, first), umbra_weigh(image, umbra_fetch(image, at + ivec2(1, 0))), t.x);
    vec4 bottom = mix(umbra_weigh(image, umbra_fetch(image, at + ivec2(0, 1))),
                      umbra_weigh(image, umbra_fetch(image, at + ivec2(1, 1))), t.x);
    vec4 sum = mix(top, bottom, t.y);
    return mix(image.is_field ? vec4(sum.rgb, 1) : umbra_unweigh(sum), first, bvec4(t == vec2(0)));
}

vec4 umbra_sample(Image image, const vec2 xy) {
#if UMBRA_EDGES & 1 << UMBRA_OUTSIDE
    if (image.edge == UMBRA_OUTSIDE) {
        image.edge = UMBRA_CLAMP;
        return umbra_cut_to_frame(image.size, clamp(xy, -1e9, 1e9), umbra_interpolate(image, xy).r);
    }
#endif
    return umbra_interpolate(image, xy);
}
