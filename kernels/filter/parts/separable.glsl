// A separable filter in one dispatch. Each thread walks down a column, a band of rows at a time, and the workgroup
// filters each band horizontally in shared memory. The including file defines EARLY if it has the registers to prefetch
// the next band, which hides the wait for it.
#include "band.glsl"

vec4 gatherable(Image src, vec4 pixel);

void fetch_band(Image src, ivec2 at, out vec4 pixels[RUN]) {
    [[unroll]] for (int i = 0; i < RUN; i++)
        pixels[i] = umbra_fetch(src, at + ivec2(-REACH.x, REACH.y + i));
}

void separable(Image src, vec2 setting, bool unpremultiplies) {
    int column = int(gl_LocalInvocationID.x);
    ivec2 at = umbra_group * umbra_tile_size + ivec2(column, 0);
    vec4 window[WINDOW], fresh[RUN], pixels[RUN];
    [[unroll]] for (int i = 0; i < 2 * REACH.y; i++)
        window[RUN + i] = gatherable(src, umbra_fetch(src, at + ivec2(0, i) - REACH));
    if (EARLY)
        fetch_band(src, at, fresh);
    [[dont_unroll]] for (int end = min(at.y + umbra_tile_size.y, umbra_end.y); at.y < end; at.y += RUN) {
        if (!EARLY)
            fetch_band(src, at, fresh);
        [[unroll]] for (int i = 0; i < RUN + 2 * REACH.y; i++)
            window[i] = i < 2 * REACH.y ? window[min(RUN + i, WINDOW - 1)] : gatherable(src, fresh[max(i - 2 * REACH.y, 0)]);
        filter_down(setting, window, pixels);
        if (EARLY && at.y + RUN < end)
            fetch_band(src, at + ivec2(0, RUN), fresh);
        filter_across(setting, pixels);
        [[unroll]] for (int i = 0; i < RUN; i++)
            pixels[i] = unpremultiplies && !src.is_field ? umbra_unweigh(pixels[i]) : pixels[i];
        [[unroll]] for (int i = 0; i < RUN; i += 2)
            umbra_emit_pair(ivec2(column < umbra_tile_size.x ? at.x : -1, at.y + i), pixels[i], pixels[i + 1]);
    }
}
