// With IS_OWN, the picture is its own guide.
/// @constant bool IS_OWN
#include "guided_band.glsl"

const int GUIDE_MOMENTS = IS_GREY ? 1 : 3;

void mean_of_moments(Image src, Image guide, float radius, int which, out vec4 means[RUN]) {
    vec4 window[WINDOW];
    [[unroll]] for (int i = 0; i < RUN + 2 * REACH.y; i++) {
        ivec2 at = first_pixel() + ivec2(0, i) - REACH;
        vec4 pixel = umbra_fetch(src, at);
        vec4 moments = moments_of(pixel, IS_OWN ? pixel : umbra_fetch(guide, at), IS_GREY, which, false);
        window[i] = is_cleared(src, at) ? vec4(0) : moments;
    }
    filter_down(vec2(radius), window, means);
    filter_across(vec2(radius), means);
}

/// Each window's fit of each channel to the guide.
/// @takes edge, alpha
/// @workgroup 128
/// @tile floor((128 - 2 * REACH.x) / 8) * 8, (REACH.x <= 3 ? 4 : 8) * CHANNELS
void guided_band_fit(Image src, Image guide, float radius, float epsilon) {
    vec4 moments[GUIDE_MOMENTS][RUN], means[RUN];
    // One loop takes the guide's moments and then the channels, which keeps the shader short.
    [[dont_unroll]] for (int channel = -GUIDE_MOMENTS; channel < CHANNELS; channel++) {
        bool is_own = IS_OWN && uint(channel) < 3;
        if (!is_own)
            mean_of_moments(src, guide, radius, channel < 0 ? GUIDE + GUIDE_MOMENTS + channel : channel, means);
        if (channel < 0) {
            [[unroll]] for (int i = 1; i < GUIDE_MOMENTS; i++)
                moments[i - 1] = moments[i];
            moments[GUIDE_MOMENTS - 1] = means;
            continue;
        }
        [[unroll]] for (int row = 0; row < RUN; row++) {
            Statistics window = statistics_of(moments[0][row], moments[GUIDE_MOMENTS / 2][row],
                                              moments[GUIDE_MOMENTS - 1][row], IS_GREY, false);
            vec4 relation = IS_OWN && CHANNELS < 4 || is_own ? relate_own(window, channel, IS_GREY)
                                                             : relate(window, means[row], IS_GREY);
            means[row] = fit(window, relation, epsilon, weight_of(umbra_fetch(src, first_pixel() + ivec2(0, row))));
        }
        [[unroll]] for (int row = 0; row < RUN; row += 2)
            umbra_emit_pair(place_of_fit(emitted_pixel(row), channel), means[row], means[row + 1]);
    }
}
