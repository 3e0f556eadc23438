// If the picture HAS_ALPHA, the pixels past a clear edge are transparent, and so count as mid grey.
/// @constant bool HAS_ALPHA

const int FARTHEST = 8;

float tone(Image tones, ivec2 at) {
    bool is_transparent = HAS_ALPHA && tones.edge == UMBRA_CLEAR && any(greaterThanEqual(uvec2(at), uvec2(tones.size)));
    return mix(umbra_fetch(tones, at).r, 0.5, is_transparent);
}

// Follows the edge between two rows until it steps. Gives how far that is, and how the rows' tone changes there.
vec2 find_step(Image tones, ivec2 at, ivec2 along, ivec2 across, float middle, float contrast) {
    for (int i = 1; i <= FARTHEST; i++) {
        float change = 0.5 * (tone(tones, at + i * along) + tone(tones, at + i * along + across)) - middle;
        if (abs(change) >= 0.25 * contrast)
            return vec2(float(i) - 0.5, change);
    }
    return vec2(float(FARTHEST) + 0.5, 0);
}

/// Mixes each pixel on an edge with its neighbour across that edge.
/// @param tones  What fxaa_tones gives.
/// @componentwise
/// @reach src 1
/// @reach tones 8
/// @takes edge, alpha
/// @loops 16
/// @range src
vec4 fxaa_smooth(Image src, Image tones, float threshold, float subpixel) {
    ivec2 at = ivec2(umbra_xy), x = ivec2(1, 0), y = ivec2(0, 1);
    float own = tone(tones, at);
    vec4 sides = vec4(tone(tones, at - x), tone(tones, at + x), tone(tones, at - y), tone(tones, at + y));
    float most = max(own, max(max(sides.x, sides.y), max(sides.z, sides.w)));
    float range = most - min(own, min(min(sides.x, sides.y), min(sides.z, sides.w)));
    if (range < max(threshold * most, 1.0 / 32.0))
        return umbra_fetch(src, at);

    vec4 corners = vec4(tone(tones, at - x - y), tone(tones, at + x - y), tone(tones, at - x + y), tone(tones, at + x + y));
    vec2 bend = 2.0 * abs(sides.xz + sides.yw - 2.0 * own) + abs(corners.xx + corners.yz - 2.0 * sides.zx) +
                abs(corners.zy + corners.ww - 2.0 * sides.wy);
    bool lies_flat = bend.y >= bend.x;
    vec2 beside = lies_flat ? sides.zw : sides.xy;
    bool is_before = abs(beside.x - own) >= abs(beside.y - own);
    ivec2 along = lies_flat ? x : y, across = is_before ? -along.yx : along.yx;
    float other = is_before ? beside.x : beside.y, middle = 0.5 * (own + other);

    vec2 back = find_step(tones, at, -along, across, middle, abs(other - own));
    vec2 ahead = find_step(tones, at, along, across, middle, abs(other - own));
    vec2 nearer = back.x < ahead.x ? back : ahead;
    // The true edge cuts this pixel only where the other side steps into this row.
    float covered = nearer.y * (other - own) > 0.0 ? 0.5 - nearer.x / (back.x + ahead.x) : 0.0;
    float speck = smoothstep(0.0, 1.0, abs(dot(2.0 * sides + corners, vec4(1.0 / 12.0)) - own) / range);
    return umbra_unweigh(mix(umbra_weigh(umbra_fetch(src, at)), umbra_weigh(umbra_fetch(src, at + across)),
                             max(covered, subpixel * speck * speck)));
}
