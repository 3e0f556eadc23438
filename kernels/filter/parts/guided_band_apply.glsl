#include "guided_band.glsl"

// The weights are all 1 unless the picture has an alpha or a clear edge.
void mean_weights(Image src, float radius, out float weights[RUN]) {
    vec4 window[WINDOW], means[RUN];
    bool varies = !src.is_field && !umbra_alpha_is_data || src.edge == UMBRA_CLEAR;
    if (varies) {
        [[unroll]] for (int i = 0; i < RUN + 2 * REACH.y; i++) {
            ivec2 at = first_pixel() + ivec2(0, i) - REACH;
            window[i] = vec4(is_cleared(src, at) ? 0.0 : weight_of(umbra_fetch(src, at)));
        }
        filter_down(vec2(radius), window, means);
        filter_across(vec2(radius), means);
    }
    [[unroll]] for (int row = 0; row < RUN; row++)
        weights[row] = varies ? means[row].x : 1.0;
}

void mean_fits(Image src, Image fits, float radius, int channel, out vec4 means[RUN]) {
    vec4 window[WINDOW];
    [[unroll]] for (int i = 0; i < RUN + 2 * REACH.y; i++) {
        ivec2 at = first_pixel() + ivec2(0, i) - REACH;
        window[i] = is_cleared(src, at) ? vec4(0) : umbra_texel(fits, place_of_fit(umbra_inside(src, at), channel));
    }
    filter_down(vec2(radius), window, means);
    filter_across(vec2(radius), means);
}

/// Gives each channel by the mean of the fits that cover its pixel.
/// @takes edge, alpha
/// @workgroup 128
/// @tile floor((128 - 2 * REACH.x) / 8) * 8, REACH.x <= 3 ? 4 : 8
void guided_band_apply(Image src, Image guide, float radius, Image fits) {
    vec4 pixels[RUN], means[RUN];
    float weights[RUN];
    mean_weights(src, radius, weights);
    [[unroll]] for (int row = 0; row < RUN; row++)
        pixels[row] = umbra_fetch(src, first_pixel() + ivec2(0, row));
    [[dont_unroll]] for (int channel = 0; channel < CHANNELS; channel++) {
        mean_fits(src, fits, radius, channel, means);
        [[unroll]] for (int row = 0; row < RUN; row++)
            pixels[row] = follow_fits(pixels[row], umbra_fetch(guide, first_pixel() + ivec2(0, row)), IS_GREY, weights[row], means[row], channel);
    }
    [[unroll]] for (int row = 0; row < RUN; row += 2)
        umbra_emit_pair(emitted_pixel(row), pixels[row], pixels[row + 1]);
}
