/* The transfer functions of color_space.h, between a signal and linear light. */
#include "codec/color_space.h"

#include <math.h>

/* These match kernels/lib/color.glsl, so that values outside 0..1 mean the same on the device. */
float umbra_srgb_to_linear(float value)
{
    return value > 0.04045f ? powf((value + 0.055f) / 1.055f, 2.4f) : value / 12.92f;
}

float umbra_linear_to_srgb(float light)
{
    return light > 0.0031308f ? 1.055f * powf(light, 1 / 2.4f) - 0.055f : light * 12.92f;
}

/* The constants of ITU-R BT.2100. */
static const double pq_m1 = 2610.0 / 16384, pq_m2 = 2523.0 / 32, pq_c1 = 3424.0 / 4096,
                    pq_c2 = 2413.0 / 128, pq_c3 = 2392.0 / 128;
static const double hlg_a = 0.17883277, hlg_b = 0.28466892, hlg_c = 0.55991073, hlg_gamma = 1.2;

double umbra_decode_sample(const umbra_color_space *space, double value)
{
    if (space->transfer == UMBRA_CURVE_PQ) {
        double root = pow(value, 1 / pq_m2);
        return pow(fmax(root - pq_c1, 0) / (pq_c2 - pq_c3 * root), 1 / pq_m1) * UMBRA_PQ_NITS /
               UMBRA_WHITE_NITS;
    }
    if (space->transfer == UMBRA_CURVE_HLG)
        return value <= 0.5 ? value * value / 3 : (exp((value - hlg_c) / hlg_a) + hlg_b) / 12;
    return space->gamma ? pow(value, space->gamma) : umbra_srgb_to_linear((float)value);
}

static double encode_sample(const umbra_color_space *space, double light)
{
    light = fmax(light, 0);
    if (space->transfer == UMBRA_CURVE_PQ) {
        double power = pow(light * UMBRA_WHITE_NITS / UMBRA_PQ_NITS, pq_m1);
        return pow((pq_c1 + pq_c2 * power) / (1 + pq_c3 * power), pq_m2);
    }
    if (space->transfer == UMBRA_CURVE_HLG)
        return light <= 1.0 / 12 ? sqrt(3 * light) : hlg_a * log(12 * light - hlg_b) + hlg_c;
    return space->gamma ? pow(light, 1 / space->gamma) : umbra_linear_to_srgb((float)light);
}

/* Raises a colour's luminance to a power, and keeps its chromaticity. This is HLG's OOTF. */
static void raise_luminance(float rgb[3], float before, float power, float after)
{
    float luminance = before * (0.2627f * rgb[0] + 0.678f * rgb[1] + 0.0593f * rgb[2]);
    float gain = luminance > 0 ? before * powf(luminance, power - 1) * after : 0;
    for (int i = 0; i < 3; i++)
        rgb[i] *= gain;
}

void umbra_light_to_working(const umbra_color_space *space, float rgb[3])
{
    if (space->transfer == UMBRA_CURVE_HLG)
        raise_luminance(rgb, 1, (float)hlg_gamma, (float)UMBRA_HLG_NITS / UMBRA_WHITE_NITS);
    umbra_matrix_apply(&space->to_srgb, rgb);
    for (int i = 0; i < 3; i++)
        rgb[i] = umbra_linear_to_srgb(rgb[i]);
}

void umbra_working_to_signal(const umbra_color_space *space, const umbra_matrix *from_srgb,
                             float rgb[3])
{
    for (int i = 0; i < 3; i++)
        rgb[i] = umbra_srgb_to_linear(rgb[i]);
    umbra_matrix_apply(from_srgb, rgb);
    if (space->transfer == UMBRA_CURVE_HLG)
        raise_luminance(rgb, (float)UMBRA_WHITE_NITS / UMBRA_HLG_NITS, (float)(1 / hlg_gamma), 1);
    for (int i = 0; i < 3; i++)
        rgb[i] = (float)encode_sample(space, rgb[i]);
}
