/* From a file's own colours to sRGB. */
#include "codec/decode.h"
#include "codec/parallel.h"

#include <lcms2.h>
#include <stdlib.h>

typedef struct conversion {
    const umbra_pixels *pixels;
    umbra_inks inks;
    cmsHTRANSFORM transform; /* NULL for CMYK with no profile */
} conversion;

static bool is_cmyk(umbra_inks inks)
{
    return inks == UMBRA_INKS_CMYK || inks == UMBRA_INKS_INVERTED_CMYK;
}

/* Each ink takes its share of the light away. */
static void subtract_inks(uint8_t *pixel, umbra_inks inks)
{
    int flip = inks == UMBRA_INKS_CMYK ? 255 : 0;
    for (int i = 0; i < 3; i++)
        pixel[i] = (uint8_t)(((pixel[i] ^ flip) * (pixel[3] ^ flip) + 127) / 255);
}

static void convert_strip(umbra_strip strip, void *user)
{
    const conversion *how = user;
    for (uint32_t y = strip.top; y < strip.bottom; y++) {
        uint8_t *row = umbra_row(how->pixels, y);
        if (how->transform)
            cmsDoTransform(how->transform, row, row, how->pixels->width);
        for (size_t x = 0; is_cmyk(how->inks) && x < how->pixels->width; x++) {
            if (!how->transform)
                subtract_inks(row + 4 * x, how->inks);
            row[4 * x + 3] = 255;
        }
    }
}

/* Both ends have four samples, so it works in place, and leaves alpha alone. */
static cmsHTRANSFORM make_transform(cmsHPROFILE profile, umbra_inks inks, umbra_format format)
{
    static const cmsUInt32Number layouts[] = {
        [UMBRA_INKS_RGBA] = COLORSPACE_SH(PT_RGB) | CHANNELS_SH(3) | EXTRA_SH(1),
        [UMBRA_INKS_GREY] = COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3),
        [UMBRA_INKS_CMYK] = COLORSPACE_SH(PT_CMYK) | CHANNELS_SH(4),
        [UMBRA_INKS_INVERTED_CMYK] = COLORSPACE_SH(PT_CMYK) | CHANNELS_SH(4) | FLAVOR_SH(1)};
    cmsUInt32Number bytes = BYTES_SH(format == UMBRA_RGBA16 ? 2 : 1);
    cmsUInt32Number flags = cmsFLAGS_NOCACHE | cmsFLAGS_BLACKPOINTCOMPENSATION;
    /* The table of 33 steps that lcms would make of these is off by levels in the shadows. */
    if (format == UMBRA_RGBA16 || inks == UMBRA_INKS_GREY)
        flags |= cmsFLAGS_NOOPTIMIZE;
    cmsContext context = cmsGetProfileContextID(profile);
    cmsHPROFILE srgb = cmsCreate_sRGBProfileTHR(context);
    if (!srgb)
        return NULL;
    cmsHTRANSFORM transform = cmsCreateTransformTHR(context, profile, layouts[inks] | bytes, srgb,
                                                    layouts[UMBRA_INKS_RGBA] | bytes,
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

/* False if the profile is damaged. One that is for other inks than the file's is passed over. */
static bool choose_transform(cmsHPROFILE profile, conversion *how)
{
    cmsColorSpaceSignature space = cmsGetColorSpace(profile);
    if (how->inks == UMBRA_INKS_GREY && space == cmsSigRgbData)
        how->inks = UMBRA_INKS_RGBA;
    cmsColorSpaceSignature wanted = is_cmyk(how->inks)             ? cmsSigCmykData
                                    : how->inks == UMBRA_INKS_GREY ? cmsSigGrayData
                                                                   : cmsSigRgbData;
    if (space != wanted || is_srgb(profile, how->inks))
        return true;
    how->transform = make_transform(profile, how->inks, how->pixels->format);
    return how->transform;
}

umbra_status umbra_convert_to_srgb(const umbra_pixels *pixels, umbra_inks inks, const void *profile,
                                   size_t length)
{
    conversion how = {.pixels = pixels, .inks = inks};
    /* A context of our own keeps the host's plug-ins and error handler out of it. */
    cmsContext context = profile ? cmsCreateContext(NULL, NULL) : NULL;
    cmsHPROFILE opened =
        context ? cmsOpenProfileFromMemTHR(context, profile, (cmsUInt32Number)length) : NULL;
    bool is_sound = !profile || (opened && choose_transform(opened, &how));
    if (is_sound && (how.transform || is_cmyk(inks)))
        umbra_for_each_strip(pixels, 1, convert_strip, &how);
    if (how.transform)
        cmsDeleteTransform(how.transform);
    if (opened)
        cmsCloseProfile(opened);
    if (context)
        cmsDeleteContext(context);
    return is_sound ? UMBRA_OK : UMBRA_DAMAGED_PROFILE();
}
