#include "codec/color_target.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PROFILE_BYTES = 16000000 }; /* a JPEG cannot hold much more */

#define PROFILES "\"srgb\", \"p3\", \"adobe\", \"pq\", \"hlg\", \"keep\" or the path of an ICC file"

bool umbra_is_color_option(const char *name)
{
    return strcmp(name, "profile") == 0 || strcmp(name, "convert") == 0 ||
           strcmp(name, "peak") == 0;
}

umbra_status umbra_read_color_option(const umbra_arg *arg, umbra_color_target *target)
{
    if (strcmp(arg->name, "convert") == 0) {
        if (arg->type != UMBRA_ARG_BOOLEAN)
            return UMBRA_BAD_ARGUMENT("'convert' must be a boolean");
        target->keeps_values = !arg->as.boolean;
        return UMBRA_OK;
    }
    if (strcmp(arg->name, "peak") == 0) {
        target->peak = arg->type == UMBRA_ARG_NUMBER ? arg->as.number : 0;
        return target->peak >= 1 && target->peak <= UMBRA_PQ_NITS
                   ? UMBRA_OK
                   : UMBRA_BAD_ARGUMENT("'peak' must be a number of nits in [1, %d]",
                                        UMBRA_PQ_NITS);
    }
    if (arg->type != UMBRA_ARG_TEXT || !*arg->as.text)
        return UMBRA_BAD_ARGUMENT("'profile' must be " PROFILES);
    free(target->profile);
    target->profile = strdup(arg->as.text);
    return target->profile ? UMBRA_OK : UMBRA_NO_MEMORY();
}

bool umbra_profile_is_path(const umbra_color_target *target)
{
    return target->profile && strcmp(target->profile, "keep") != 0 &&
           !umbra_color_space_named(target->profile, &(umbra_color_space){0});
}

static void clear_resolved(umbra_color_target *target)
{
    umbra_icc_transform_free(target->transform);
    target->transform = NULL;
    umbra_text_free(&target->icc);
}

void umbra_color_target_free(umbra_color_target *target)
{
    clear_resolved(target);
    free(target->profile);
    *target = (umbra_color_target){0};
}

static umbra_status adopt_profile(umbra_color_target *target, const void *bytes, size_t length)
{
    umbra_icc_facts facts;
    umbra_text_add(&target->icc, bytes, length);
    UMBRA_TRY(umbra_icc_identify(&target->icc, &facts));
    if (!facts.is_usable)
        return UMBRA_FAIL(UMBRA_ERROR_FILE, "it is not an ICC profile that can be used");
    if (facts.model != UMBRA_MODEL_RGBA)
        return UMBRA_UNSUPPORTED("it is a %s profile, and umbra writes only RGB ones",
                                 facts.model == UMBRA_MODEL_GREY ? "grey" : "CMYK");
    target->space = facts.space;
    if (umbra_is_hdr(&facts.space))
        umbra_text_free(&target->icc);
    if (!facts.space.needs_profile)
        return UMBRA_OK;
    UMBRA_TRY(umbra_icc_transform_create(&target->icc, UMBRA_ICC_FROM_SRGB, UMBRA_RGBA32F,
                                         &target->transform));
    return target->transform ? UMBRA_OK
                             : UMBRA_UNSUPPORTED("the profile is for input only, so colours cannot "
                                                 "be converted to it");
}

static umbra_status read_profile(umbra_color_target *target, umbra_stream *file)
{
    if (file->length > MOST_PROFILE_BYTES)
        return UMBRA_UNSUPPORTED("it is past the limit of %d bytes for a profile",
                                 MOST_PROFILE_BYTES);
    UMBRA_TRY(umbra_stream_load(file));
    return adopt_profile(target, file->bytes, (size_t)file->length);
}

static umbra_status open_profile(umbra_color_target *target, const char *path,
                                 umbra_stream_opener open, void *user)
{
    umbra_stream file = {0};
    umbra_status status = open(user, path, &file);
    if (status == UMBRA_OK)
        status = read_profile(target, &file);
    umbra_stream_close(&file);
    return umbra_about("'profile' must be " PROFILES, umbra_about(path, status));
}

static umbra_status resolve(umbra_color_target *target, const char *profile,
                            const umbra_metadata *source, umbra_stream_opener open, void *user)
{
    bool keeps = strcmp(profile, "keep") == 0;
    if (keeps && source && source->icc)
        return umbra_about("the source's profile",
                           adopt_profile(target, source->icc, source->icc_bytes));
    if (keeps) {
        /* A linear source is saved with sRGB's curve, because linear light would band in integer
         * samples. */
        bool has_codes = source && source->transfer && source->transfer != UMBRA_CURVE_LINEAR;
        target->space = umbra_color_space_of(source ? source->primaries : 0,
                                             has_codes ? source->transfer : UMBRA_CURVE_SRGB);
    } else if (!umbra_color_space_named(profile, &target->space)) {
        return open_profile(target, profile, open, user);
    }
    return umbra_is_srgb(&target->space) || umbra_is_hdr(&target->space)
               ? UMBRA_OK
               : umbra_icc_write(&target->space, &target->icc);
}

umbra_status umbra_color_target_resolve(umbra_color_target *target, const char *usual,
                                        const umbra_metadata *source, umbra_stream_opener open,
                                        void *user)
{
    if (target->is_resolved)
        return UMBRA_OK;
    clear_resolved(target);
    UMBRA_TRY(resolve(target, target->profile ? target->profile : usual, source, open, user));
    target->from_srgb = umbra_matrix_inverse(target->space.to_srgb);
    target->content_peak = target->peak;
    target->is_resolved = true;
    return UMBRA_OK;
}

void umbra_convert_to_target(const umbra_color_target *target, float rgba[4])
{
    if (target->transform)
        umbra_icc_transform_apply(target->transform, rgba, 1);
    else
        umbra_working_to_signal(&target->space, &target->from_srgb, rgba);
}
