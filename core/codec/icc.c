/* Each operation has its own lcms context, so the host's plug-ins and error handler do not
 * apply. */
#include "codec/icc.h"

#include "base/error.h"
#include "base/format.h"
#include "codec/stream.h"

#include <lcms2.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const cmsTagSignature colorant_tags[] = {cmsSigRedColorantTag, cmsSigGreenColorantTag,
                                                cmsSigBlueColorantTag};
static const cmsTagSignature curve_tags[] = {cmsSigRedTRCTag, cmsSigGreenTRCTag, cmsSigBlueTRCTag};

struct umbra_icc_transform {
    cmsContext context;
    cmsHTRANSFORM transform;
};

static cmsHPROFILE open_profile(cmsContext context, const umbra_text *bytes)
{
    return cmsOpenProfileFromMemTHR(context, bytes->bytes, (cmsUInt32Number)bytes->length);
}

/* Returns NULL unless the profile is for RGB, grey or CMYK. */
static cmsHTRANSFORM make_transform(cmsHPROFILE profile, umbra_icc_direction direction,
                                    umbra_format format)
{
    const cmsUInt32Number samples =
        BYTES_SH(umbra_formats[format].sample_bytes) | FLOAT_SH(umbra_formats[format].is_float);
    const cmsUInt32Number rgba = COLORSPACE_SH(PT_RGB) | CHANNELS_SH(3) | EXTRA_SH(1) | samples;
    cmsUInt32Number own, flags = cmsFLAGS_NOCACHE | cmsFLAGS_BLACKPOINTCOMPENSATION;
    switch (cmsGetColorSpace(profile)) {
    case cmsSigRgbData: own = rgba; break;
    case cmsSigGrayData:
        own = COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | samples;
        break;
    case cmsSigCmykData: own = COLORSPACE_SH(PT_CMYK) | CHANNELS_SH(4) | samples; break;
    default: return NULL;
    }
    /* lcms would optimise these cases into a 33-point lookup table, which is several levels off in
     * the shadows. */
    if (format != UMBRA_RGBA8 || own != rgba)
        flags |= cmsFLAGS_NOOPTIMIZE;
    cmsContext context = cmsGetProfileContextID(profile);
    cmsHPROFILE srgb = cmsCreate_sRGBProfileTHR(context);
    if (!srgb)
        return NULL;
    cmsHTRANSFORM transform = direction == UMBRA_ICC_TO_SRGB
                                  ? cmsCreateTransformTHR(context, profile, own, srgb, rgba,
                                                          INTENT_RELATIVE_COLORIMETRIC, flags)
                                  : cmsCreateTransformTHR(context, srgb, rgba, profile, own,
                                                          INTENT_RELATIVE_COLORIMETRIC, flags);
    cmsCloseProfile(srgb);
    return transform;
}

umbra_status umbra_icc_transform_create(const umbra_text *profile, umbra_icc_direction direction,
                                        umbra_format format, umbra_icc_transform **out)
{
    umbra_icc_transform *self = calloc(1, sizeof *self);
    *out = NULL;
    if (!self || !(self->context = cmsCreateContext(NULL, NULL))) {
        free(self);
        return UMBRA_NO_MEMORY();
    }
    cmsHPROFILE opened = open_profile(self->context, profile);
    if (opened) {
        self->transform = make_transform(opened, direction, format);
        cmsCloseProfile(opened);
    }
    if (self->transform)
        *out = self;
    else
        umbra_icc_transform_free(self);
    return UMBRA_OK;
}

void umbra_icc_transform_free(umbra_icc_transform *transform)
{
    if (transform && transform->transform)
        cmsDeleteTransform(transform->transform);
    if (transform)
        cmsDeleteContext(transform->context);
    free(transform);
}

void umbra_icc_transform_apply(const umbra_icc_transform *transform, void *pixels, uint32_t count)
{
    cmsDoTransform(transform->transform, pixels, pixels, count);
}

/* There are dozens of sRGB profiles with all kinds of names, so one is recognised by its effect: it
 * changes no colour by more than one 8-bit level. */
static bool changes_nothing(cmsHTRANSFORM transform, umbra_color_model model)
{
    /* The test colours have no channel at zero, because a profile's rounding shows there when
     * another channel is strong. */
    static const uint8_t levels[] = {48, 96, 160, 255};
    bool is_same = !umbra_is_cmyk(model);
    for (int i = 0; is_same && i < 256 + (model == UMBRA_MODEL_RGBA ? 64 : 0); i++) {
        uint8_t before[4] = {0}, after[4];
        for (int channel = 0; channel < 3; channel++)
            before[channel] = i < 256 ? (uint8_t)i : levels[i >> 2 * channel & 3];
        cmsDoTransform(transform, before, after, 1);
        for (int channel = 0; channel < 3; channel++)
            is_same &= abs(after[channel] - before[channel]) <= 1;
    }
    return is_same;
}

/* Returns whether all three curves match the space's transfer function, within a quarter of an
 * 8-bit level. */
static bool has_curve_of(cmsHPROFILE profile, const umbra_color_space *space)
{
    for (int channel = 0; channel < 3; channel++) {
        const cmsToneCurve *curve = cmsReadTag(profile, curve_tags[channel]);
        for (int level = 0; level <= 255; level += level < 15 ? 1 : 8) {
            float value = (float)level / 255, wanted = (float)umbra_decode_sample(space, value);
            if (!curve || !(fabsf(umbra_linear_to_srgb(cmsEvalToneCurveFloat(curve, value)) -
                                  umbra_linear_to_srgb(wanted)) < 0.25f / 255))
                return false;
        }
    }
    return true;
}

static bool read_matrix(cmsHPROFILE profile, umbra_matrix *out)
{
    umbra_matrix to_d50;
    for (int i = 0; i < 3; i++) {
        const cmsCIEXYZ *colorant = cmsReadTag(profile, colorant_tags[i]);
        if (!colorant)
            return false;
        to_d50.rows[0][i] = colorant->X;
        to_d50.rows[1][i] = colorant->Y;
        to_d50.rows[2][i] = colorant->Z;
    }
    *out = umbra_matrix_product(umbra_matrix_inverse(umbra_srgb_to_d50()), to_d50);
    /* Normalise the rows, so that white stays exactly white however the profile was rounded. */
    for (int row = 0; row < 3; row++) {
        double sum = out->rows[row][0] + out->rows[row][1] + out->rows[row][2];
        if (!(fabs(sum - 1) < 5e-3))
            return false;
        for (int i = 0; i < 3; i++)
            out->rows[row][i] /= sum;
    }
    return umbra_is_identity(umbra_matrix_product(*out, umbra_matrix_inverse(*out)));
}

/* Most RGB profiles are a matrix with sRGB's curve or a pure power, which a shader can apply. */
static bool read_formula(cmsHPROFILE profile, umbra_color_space *out)
{
    umbra_color_space space = {.transfer = UMBRA_CURVE_SRGB};
    const cmsToneCurve *curve = cmsReadTag(profile, cmsSigRedTRCTag);
    if (!curve || cmsIsTag(profile, cmsSigAToB0Tag) || cmsIsTag(profile, cmsSigAToB1Tag) ||
        !read_matrix(profile, &space.to_srgb))
        return false;
    if (!has_curve_of(profile, &space)) {
        space.transfer = 0;
        space.gamma = -log2(cmsEvalToneCurveFloat(curve, 0.5f));
        if (!(space.gamma >= 0.5 && space.gamma <= 4) || !has_curve_of(profile, &space))
            return false;
    }
    umbra_snap_color_space(&space);
    *out = space;
    return true;
}

/* An HDR profile names its signal in a 'cicp' tag, and its other tags are only a fallback for SDR
 * viewers. */
static bool read_hdr_codes(cmsHPROFILE profile, umbra_color_space *out)
{
    enum { CICP = 0x63696370, PRIMARIES = 8, TRANSFER, TAG_BYTES = 12 };
    uint8_t tag[TAG_BYTES] = {0};
    if (cmsReadRawTag(profile, (cmsTagSignature)CICP, tag, sizeof tag) != sizeof tag)
        return false;
    umbra_color_space space = umbra_color_space_of(tag[PRIMARIES], tag[TRANSFER]);
    if (umbra_is_hdr(&space))
        *out = space;
    return umbra_is_hdr(&space);
}

static void identify(cmsHPROFILE profile, umbra_icc_facts *out)
{
    cmsColorSpaceSignature kind = cmsGetColorSpace(profile);
    out->model = kind == cmsSigCmykData   ? UMBRA_MODEL_CMYK
                 : kind == cmsSigGrayData ? UMBRA_MODEL_GREY
                                          : UMBRA_MODEL_RGBA;
    cmsGetProfileInfoASCII(profile, cmsInfoDescription, "en", "US", out->name, sizeof out->name);
    for (char *at = out->name; *at; at++)
        if (*at < ' ' || *at > '~')
            *at = '?';
    out->is_usable = kind == cmsSigRgbData &&
                     (read_hdr_codes(profile, &out->space) || read_formula(profile, &out->space));
    /* A profile whose primaries are nearly sRGB's may still be one of the inexact sRGB profiles, so
     * it is tested below. */
    if (out->is_usable && (umbra_is_srgb(&out->space) || umbra_is_hdr(&out->space) ||
                           umbra_is_far_from_identity(out->space.to_srgb)))
        return;
    cmsHTRANSFORM transform = make_transform(profile, UMBRA_ICC_TO_SRGB, UMBRA_RGBA8);
    if (!transform)
        return;
    if (changes_nothing(transform, out->model))
        out->space = umbra_srgb_space();
    else if (!out->is_usable)
        out->space = (umbra_color_space){.to_srgb = out->space.to_srgb, .needs_profile = true};
    out->is_usable = true;
    cmsDeleteTransform(transform);
}

umbra_status umbra_icc_identify(const umbra_text *profile, umbra_icc_facts *out)
{
    *out = (umbra_icc_facts){.space = umbra_srgb_space()};
    UMBRA_TRY(umbra_text_status(profile));
    cmsContext context = cmsCreateContext(NULL, NULL);
    if (!context)
        return UMBRA_NO_MEMORY();
    cmsHPROFILE opened = open_profile(context, profile);
    if (opened) {
        identify(opened, out);
        cmsCloseProfile(opened);
    }
    cmsDeleteContext(context);
    return UMBRA_OK;
}

/* Turns an sRGB profile into one for the space. */
static bool rewrite_tags(cmsHPROFILE profile, const umbra_color_space *space)
{
    cmsContext context = cmsGetProfileContextID(profile);
    const char *name = umbra_color_space_name(space);
    const char *description = !name                     ? "RGB"
                              : strcmp(name, "p3") == 0 ? "Display P3"
                                                        : "Compatible with Adobe RGB (1998)";
    cmsMLU *text = cmsMLUalloc(context, 1);
    cmsToneCurve *power = space->gamma ? cmsBuildGamma(context, space->gamma) : NULL;
    bool is_written = text && (power || !space->gamma) &&
                      cmsMLUsetASCII(text, "en", "US", description) &&
                      cmsWriteTag(profile, cmsSigProfileDescriptionTag, text) &&
                      cmsWriteTag(profile, cmsSigChromaticityTag, NULL);
    umbra_matrix to_d50 = umbra_matrix_product(umbra_srgb_to_d50(), space->to_srgb);
    for (int i = 0; is_written && i < 3; i++) {
        cmsCIEXYZ colorant = {to_d50.rows[0][i], to_d50.rows[1][i], to_d50.rows[2][i]};
        is_written = cmsWriteTag(profile, colorant_tags[i], &colorant);
    }
    /* The green and blue curves are links to the red one. */
    is_written = is_written && (!power || cmsWriteTag(profile, cmsSigRedTRCTag, power));
    cmsMLUfree(text);
    if (power)
        cmsFreeToneCurve(power);
    return is_written;
}

umbra_status umbra_icc_write(const umbra_color_space *space, umbra_text *out)
{
    enum { MOST_BYTES = 2048, DATE = 24 };
    uint8_t bytes[MOST_BYTES];
    cmsUInt32Number length = sizeof bytes;
    cmsContext context = cmsCreateContext(NULL, NULL);
    if (!context)
        return UMBRA_NO_MEMORY();
    cmsHPROFILE profile = cmsCreate_sRGBProfileTHR(context);
    if (profile && rewrite_tags(profile, space) && cmsSaveProfileToMem(profile, bytes, &length)) {
        /* Set a fixed creation date, so that equal saves give equal files. */
        memcpy(bytes + DATE, (uint8_t[12]){2000 >> 8, 2000 & 255, 0, 1, 0, 1}, 12);
        umbra_text_add(out, bytes, umbra_big_endian(bytes, 4));
    }
    if (profile)
        cmsCloseProfile(profile);
    cmsDeleteContext(context);
    return out->length ? UMBRA_OK : UMBRA_NO_MEMORY();
}
