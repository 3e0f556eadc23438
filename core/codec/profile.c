#include "codec/profile.h"

#include "base/array.h"
#include "base/format.h"
#include "codec/parallel.h"
#include "codec/samples.h"
#include "codec/stream.h"

#include <lcms2.h>
#include <math.h>
#include <string.h>

/* Of H.273. */
enum { BT709 = 1, BT470BG = 5, BT601 = 6, BT2020 = 9, DCI_P3 = 11, DISPLAY_P3 = 12 };
enum { GAMMA_22 = 4, GAMMA_28 = 5, LINEAR = 8, SRGB = 13, PQ = 16, HLG = 18 };

struct umbra_conversion {
    umbra_inks inks;
    bool uses_floats;
    cmsContext context;      /* our own, which keeps the host's plug-ins and error handler out */
    cmsHTRANSFORM transform; /* NULL for sRGB, and for CMYK with no profile */
};

static bool is_cmyk(umbra_inks inks)
{
    return inks == UMBRA_INKS_CMYK || inks == UMBRA_INKS_INVERTED_CMYK;
}

/* As kernels/lib/color.glsl has them, so that what lies outside 0..1 means the same there. */
float umbra_srgb_to_linear(float value)
{
    return value > 0.04045f ? powf((value + 0.055f) / 1.055f, 2.4f) : value / 12.92f;
}

float umbra_linear_to_srgb(float light)
{
    return light > 0.0031308f ? 1.055f * powf(light, 1 / 2.4f) - 0.055f : light * 12.92f;
}

/* White is 1. In HDR that is 203 nits, or 75% of HLG's signal. Viewers take the curves of video for
 * sRGB's in a still picture. */
static double light_of(int transfer, double value)
{
    switch (transfer) {
    case GAMMA_22: return pow(value, 2.2);
    case GAMMA_28: return pow(value, 2.8);
    case LINEAR: return value;
    case PQ:
        value = pow(value, 1 / 78.84375);
        value = fmax(value - 0.8359375, 0) / (18.8515625 - 18.6875 * value);
        return pow(value, 1 / 0.1593017578125) * 10000 / 203;
    case HLG:
        return (value <= 0.5 ? value * value / 3
                             : (exp((value - 0.55991073) / 0.17883277) + 0.28466892) / 12) /
               0.26496256;
    default: return umbra_srgb_to_linear((float)value);
    }
}

/* Frees the curve. */
static cmsHPROFILE make_profile(cmsContext context, int primaries, cmsToneCurve *curve)
{
    static const cmsCIExyYTRIPLE corners[] = {
        [BT709] = {{0.64, 0.33, 1}, {0.3, 0.6, 1}, {0.15, 0.06, 1}},
        [BT470BG] = {{0.64, 0.33, 1}, {0.29, 0.6, 1}, {0.15, 0.06, 1}},
        [BT601] = {{0.63, 0.34, 1}, {0.31, 0.595, 1}, {0.155, 0.07, 1}},
        [BT2020] = {{0.708, 0.292, 1}, {0.17, 0.797, 1}, {0.131, 0.046, 1}},
        [DCI_P3] = {{0.68, 0.32, 1}, {0.265, 0.69, 1}, {0.15, 0.06, 1}},
        [DISPLAY_P3] = {{0.68, 0.32, 1}, {0.265, 0.69, 1}, {0.15, 0.06, 1}}};
    if (!curve)
        return NULL;
    bool is_known = primaries <= DISPLAY_P3 && corners[primaries].Red.Y;
    cmsCIExyY white =
        primaries == DCI_P3 ? (cmsCIExyY){0.314, 0.351, 1} : (cmsCIExyY){0.3127, 0.329, 1};
    cmsHPROFILE profile =
        cmsCreateRGBProfileTHR(context, &white, &corners[is_known ? primaries : BT709],
                               (cmsToneCurve *[]){curve, curve, curve});
    cmsFreeToneCurve(curve);
    return profile;
}

static cmsHPROFILE profile_of_codes(cmsContext context, const umbra_coloring *colors)
{
    enum { STEPS = 4096 };
    float lights[STEPS];
    for (int i = 0; i < STEPS; i++) {
        double value = (double)i / (STEPS - 1);
        value = colors->is_narrow ? fmin(fmax((255 * value - 16) / 219, 0), 1) : value;
        lights[i] = (float)light_of(colors->transfer, value);
    }
    return make_profile(context, colors->primaries,
                        cmsBuildTabulatedToneCurveFloat(context, STEPS, lights));
}

/* Both ends have four samples, so it works in place, and leaves alpha alone. */
static cmsHTRANSFORM make_transform(cmsHPROFILE profile, umbra_inks inks, umbra_format format)
{
    static const cmsUInt32Number layouts[] = {
        [UMBRA_INKS_RGBA] = COLORSPACE_SH(PT_RGB) | CHANNELS_SH(3) | EXTRA_SH(1),
        [UMBRA_INKS_GREY] = COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3),
        [UMBRA_INKS_CMYK] = COLORSPACE_SH(PT_CMYK) | CHANNELS_SH(4),
        [UMBRA_INKS_INVERTED_CMYK] = COLORSPACE_SH(PT_CMYK) | CHANNELS_SH(4)};
    cmsUInt32Number samples =
        BYTES_SH(umbra_formats[format].sample_bytes) | FLOAT_SH(umbra_formats[format].is_float);
    cmsUInt32Number flags = cmsFLAGS_NOCACHE | cmsFLAGS_BLACKPOINTCOMPENSATION;
    /* The table of 33 steps that lcms would make of these is off by levels in the shadows. */
    if (format != UMBRA_RGBA8 || inks == UMBRA_INKS_GREY)
        flags |= cmsFLAGS_NOOPTIMIZE;
    cmsContext context = cmsGetProfileContextID(profile);
    cmsHPROFILE srgb = cmsCreate_sRGBProfileTHR(context);
    if (!srgb)
        return NULL;
    cmsHTRANSFORM transform = cmsCreateTransformTHR(context, profile, layouts[inks] | samples, srgb,
                                                    layouts[UMBRA_INKS_RGBA] | samples,
                                                    INTENT_RELATIVE_COLORIMETRIC, flags);
    cmsCloseProfile(srgb);
    return transform;
}

/* There are dozens of sRGB profiles, with any name, so one is known by what it does: it moves no
 * colour by more than a level. */
static bool is_srgb(cmsHPROFILE profile, umbra_inks inks)
{
    cmsHTRANSFORM transform = is_cmyk(inks) ? NULL : make_transform(profile, inks, UMBRA_RGBA8);
    if (!transform)
        return false;
    /* Zero is left out of the mixes: next to a strong primary, rounding in a profile shows there.
     */
    static const uint8_t levels[] = {48, 96, 160, 255};
    bool is_same = true;
    for (int i = 0; i < 256 + (inks == UMBRA_INKS_RGBA ? 64 : 0); i++) {
        uint8_t before[4] = {0}, after[4];
        for (int channel = 0; channel < 3; channel++)
            before[channel] = i < 256 ? (uint8_t)i : levels[i >> 2 * channel & 3];
        cmsDoTransform(transform, before, after, 1);
        for (int channel = 0; channel < 3; channel++)
            is_same &= abs(after[channel] - before[channel]) <= 1;
    }
    cmsDeleteTransform(transform);
    return is_same;
}

/* A profile that is for other inks than the file's is passed over. */
static void choose_transform(cmsHPROFILE profile, umbra_format format, umbra_conversion *how)
{
    cmsColorSpaceSignature space = cmsGetColorSpace(profile);
    if (how->inks == UMBRA_INKS_GREY && space == cmsSigRgbData)
        how->inks = UMBRA_INKS_RGBA;
    cmsColorSpaceSignature wanted = is_cmyk(how->inks)             ? cmsSigCmykData
                                    : how->inks == UMBRA_INKS_GREY ? cmsSigGrayData
                                                                   : cmsSigRgbData;
    if (space == wanted && !is_srgb(profile, how->inks))
        how->transform =
            make_transform(profile, how->inks, how->uses_floats ? UMBRA_RGBA32F : format);
}

umbra_status umbra_conversion_create(const umbra_coloring *colors, bool ignores_tags,
                                     umbra_format from, umbra_format to, umbra_conversion **out)
{
    umbra_conversion *how = *out = calloc(1, sizeof *how);
    if (!how)
        return UMBRA_NO_MEMORY();
    how->inks = colors->inks;
    how->uses_floats = from != to || is_cmyk(how->inks);
    /* Floats are data or light, and stay as they are. */
    if (ignores_tags || umbra_formats[from].is_float ||
        !(colors->primaries || colors->profile.length))
        return UMBRA_OK;
    UMBRA_TRY(umbra_text_status(&colors->profile));
    how->uses_floats |= colors->transfer == PQ || colors->transfer == HLG;
    how->context = cmsCreateContext(NULL, NULL);
    if (!how->context)
        return UMBRA_NO_MEMORY();
    cmsHPROFILE profile = colors->primaries
                              ? profile_of_codes(how->context, colors)
                              : cmsOpenProfileFromMemTHR(how->context, colors->profile.bytes,
                                                         (cmsUInt32Number)colors->profile.length);
    if (profile) {
        choose_transform(profile, from, how);
        cmsCloseProfile(profile);
    }
    return UMBRA_OK;
}

void umbra_conversion_free(umbra_conversion *conversion)
{
    if (conversion && conversion->transform)
        cmsDeleteTransform(conversion->transform);
    if (conversion && conversion->context)
        cmsDeleteContext(conversion->context);
    free(conversion);
}

/* lcms takes percentages. With no profile, each ink takes its share of the light away. */
static void prepare_inks(const umbra_conversion *how, float pixel[4])
{
    for (int i = 0; i < 4; i++) {
        float ink = how->inks == UMBRA_INKS_CMYK ? pixel[i] : 1 - pixel[i];
        pixel[i] = how->transform ? 100 * ink : 1 - ink;
    }
    for (int i = 0; !how->transform && i < 3; i++)
        pixel[i] *= pixel[3];
}

typedef struct job {
    const umbra_conversion *how;
    const umbra_pixels *from, *to;
} job;

static void convert_as_floats(const job *work, uint32_t y)
{
    enum { RUN = 256 };
    float run[RUN][4];
    const uint8_t *from = umbra_row(work->from, y);
    uint8_t *to = umbra_row(work->to, y);
    size_t from_step = umbra_format_pixel_bytes(work->from->format);
    size_t to_step = umbra_format_pixel_bytes(work->to->format);
    for (uint32_t left = 0; left < work->from->width; left += RUN) {
        uint32_t count = UMBRA_MIN(RUN, work->from->width - left);
        for (uint32_t i = 0; i < count; i++, from += from_step) {
            umbra_format_unpack(work->from->format, from, run[i]);
            if (is_cmyk(work->how->inks))
                prepare_inks(work->how, run[i]);
        }
        if (work->how->transform)
            cmsDoTransform(work->how->transform, run, run, count);
        for (uint32_t i = 0; i < count; i++, to += to_step) {
            run[i][3] = is_cmyk(work->how->inks) ? 1 : run[i][3];
            umbra_format_pack(work->to->format, run[i], to);
        }
    }
}

static void convert_strip(umbra_strip strip, void *user)
{
    const job *work = user;
    for (uint32_t y = strip.top; y < strip.bottom; y++) {
        if (work->how->uses_floats)
            convert_as_floats(work, y);
        else
            cmsDoTransform(work->how->transform, umbra_row(work->from, y), umbra_row(work->to, y),
                           work->to->width);
    }
}

void umbra_convert_colors(const umbra_conversion *conversion, const umbra_pixels *from,
                          const umbra_pixels *to)
{
    if (conversion->uses_floats || conversion->transform)
        umbra_for_each_strip(to, 1, convert_strip, &(job){conversion, from, to});
}

void umbra_srgb_to_p3(float rgb[3])
{
    float red = umbra_srgb_to_linear(rgb[0]), green = umbra_srgb_to_linear(rgb[1]),
          blue = umbra_srgb_to_linear(rgb[2]);
    rgb[0] = umbra_linear_to_srgb(0.8224620f * red + 0.1775380f * green);
    rgb[1] = umbra_linear_to_srgb(0.0331942f * red + 0.9668058f * green);
    rgb[2] = umbra_linear_to_srgb(0.0170826f * red + 0.0723974f * green + 0.9105200f * blue);
}

static void save_profile(cmsHPROFILE profile, umbra_text *out)
{
    enum { MOST_BYTES = 2048, DATE = 24 };
    uint8_t bytes[MOST_BYTES];
    cmsUInt32Number length = sizeof bytes;
    cmsMLU *name = cmsMLUalloc(cmsGetProfileContextID(profile), 1);
    if (name && cmsMLUsetASCII(name, "en", "US", "Display P3") &&
        cmsWriteTag(profile, cmsSigProfileDescriptionTag, name) &&
        cmsSaveProfileToMem(profile, bytes, &length)) {
        /* The time of day would make each file differ. */
        memcpy(bytes + DATE, (uint8_t[12]){2000 >> 8, 2000 & 255, 0, 1, 0, 1}, 12);
        umbra_text_add(out, bytes, umbra_big_endian(bytes, 4));
    }
    cmsMLUfree(name);
    cmsCloseProfile(profile);
}

umbra_status umbra_write_p3_profile(umbra_text *out)
{
    static const double curve[] = {2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
    cmsContext context = cmsCreateContext(NULL, NULL);
    if (!context)
        return UMBRA_NO_MEMORY();
    cmsHPROFILE profile =
        make_profile(context, DISPLAY_P3, cmsBuildParametricToneCurve(context, 4, curve));
    if (profile)
        save_profile(profile, out);
    cmsDeleteContext(context);
    return out->length ? UMBRA_OK : UMBRA_NO_MEMORY();
}
