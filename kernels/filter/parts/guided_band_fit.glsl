// With IS_OWN, the picture is its own guide.
/// @constant bool IS_OWN
#include "guided_band.glsl"

const int GUIDE_MOMENTS = IS_GREY ? 1 : 3;

void mean_of_moments(Image src, Image guide, float radius, int which, out vec4 means[RUN]) {
    vec4 window[WINDOW];
    [[unroll]] for (int i = 0; i < RUN + 2 * REACH.y; i++) {
        ivec2 at = first_pixel() + ivec2(0, i) - REACH;
        vec4 pixel = umbra_fetch(src, at);
        window[i] = is_cleared(src, at) ? vec4(0) : moments_of(pixel, IS_OWN ? pixel : umbra_fetch(guide, at), IS_GREY, which, false);
    }
    filter_down(vec2(radius), window, means);
    filter_across(vec2(radius), means);
}

/// Each window's fit of each channel to the guide.
/// @takes edge, alpha
/// @workgroup 128
/// @tile floor((128 - 2 * REACH.x) / 8) * 8, (REACH.x <= 3 ? 4 : 8) * CHANNELS
void guided_band_fit(Image src, Image guide, float radius, float epsilon) {
    vec4 moments[GUIDE_MOMENTS][RUN], products[RUN];
    Statistics windows[RUN];
    float weights[RUN];
    [[unroll]] for (int i = 0; i < GUIDE_MOMENTS; i++)
        mean_of_moments(src, guide, radius, GUIDE + i, moments[i]);
    [[unroll]] for (int row = 0; row < RUN; row++) {
        windows[row] = statistics_of(moments[0][row], moments[GUIDE_MOMENTS / 2][row], moments[GUIDE_MOMENTS - 1][row], IS_GREY, false);
        weights[row] = weight_of(umbra_fetch(src, first_pixel() + ivec2(0, row)));
    }
    [[dont_unroll]] for (int channel = 0; channel < CHANNELS; channel++) {
        bool is_own = IS_OWN && (CHANNELS < 4 || channel < 3);
        if (!is_own)
            mean_of_moments(src, guide, radius, channel & 3, products);
        [[unroll]] for (int row = 0; row < RUN; row++) {
            vec4 relation = is_own ? relate_own(windows[row], channel, IS_GREY) : relate(windows[row], products[row], IS_GREY);
            if (has_pixels())
                umbra_emit((first_pixel() + ivec2(0, row)) * ivec2(1, CHANNELS) + ivec2(0, channel),
                           fit(windows[row], relation, epsilon, weights[row]));
        }
    }
}
