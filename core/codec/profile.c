#include "codec/profile.h"

#include "base/array.h"
#include "base/format.h"
#include "codec/parallel.h"
#include "codec/samples.h"

#include <math.h>

struct umbra_conversion {
    umbra_color_model model;
    bool uses_floats;
    umbra_icc_transform *transform; /* or NULL */

    /* For a conversion by formula, `lights` holds the linear light of each stored level. Otherwise
     * it is NULL. */
    umbra_color_space space;
    float *lights;
    uint32_t last_level;
};

/* A profile for a different colour model than the file's is ignored. */
static umbra_status read_profile(umbra_color_info *colors, umbra_notes *notes)
{
    umbra_icc_facts facts;
    UMBRA_TRY(umbra_icc_identify(&colors->profile, &facts));
    bool suits_model = umbra_is_cmyk(colors->model) == umbra_is_cmyk(facts.model) &&
                       (facts.model != UMBRA_MODEL_GREY || colors->model == UMBRA_MODEL_GREY);
    if (!facts.is_usable || !suits_model) {
        umbra_text_free(&colors->profile);
        return UMBRA_OK;
    }
    colors->space = facts.space;
    if (facts.model == UMBRA_MODEL_RGBA) {
        colors->model = UMBRA_MODEL_RGBA;
        notes->values.icc =
            umbra_arena_copy(&notes->arena, colors->profile.bytes, colors->profile.length);
        if (!notes->values.icc)
            return UMBRA_NO_MEMORY();
        notes->values.icc_bytes = colors->profile.length;
    }
    if (!umbra_is_hdr(&facts.space) && !umbra_color_space_name(&facts.space))
        umbra_note_text(notes, &notes->values.profile, facts.name, sizeof facts.name);
    return UMBRA_OK;
}

static umbra_status identify(umbra_color_info *colors, umbra_notes *notes)
{
    colors->space = umbra_srgb_space();
    if (colors->is_data || colors->primaries)
        umbra_text_free(&colors->profile);
    if (colors->is_data)
        return UMBRA_OK;
    if (colors->primaries)
        colors->space = umbra_color_space_of(colors->primaries, colors->transfer);
    else if (colors->profile.length)
        UMBRA_TRY(read_profile(colors, notes));
    const char *description = notes->values.profile;
    double peak = colors->brightest_pixel ? colors->brightest_pixel : colors->mastering_peak;
    umbra_describe_color_space(&colors->space, peak, &notes->values);
    if (description)
        notes->values.profile = description;
    return UMBRA_OK;
}

umbra_status umbra_identify_colors(umbra_color_info *colors, umbra_notes *notes)
{
    if (!colors->original_profile.length)
        return identify(colors, notes);
    umbra_color_info original = {.model = colors->model, .profile = colors->original_profile};
    umbra_status status = identify(&original, notes);
    colors->original_profile = original.profile;
    colors->space = umbra_color_space_of(colors->primaries, colors->transfer);
    return status;
}

static umbra_status use_formula(const umbra_color_info *colors, umbra_format from,
                                umbra_conversion *how)
{
    how->space = colors->space;
    how->uses_floats = true;
    how->last_level = umbra_formats[from].sample_bytes == 1 ? UINT8_MAX : UINT16_MAX;
    how->lights = malloc((how->last_level + 1) * sizeof *how->lights);
    if (!how->lights)
        return UMBRA_NO_MEMORY();
    for (uint32_t level = 0; level <= how->last_level; level++) {
        double value = (double)level / how->last_level;
        value = colors->is_limited_range ? fmin(fmax((255 * value - 16) / 219, 0), 1) : value;
        how->lights[level] = (float)umbra_decode_sample(&how->space, value);
    }
    return UMBRA_OK;
}

static umbra_status use_profile(const umbra_color_info *colors, umbra_format from,
                                umbra_conversion *how)
{
    umbra_text made = {0};
    umbra_status status =
        colors->profile.length ? UMBRA_OK : umbra_icc_write(&colors->space, &made);
    if (status == UMBRA_OK)
        status =
            umbra_icc_transform_create(made.length ? &made : &colors->profile, UMBRA_ICC_TO_SRGB,
                                       how->uses_floats ? UMBRA_RGBA32F : from, &how->transform);
    umbra_text_free(&made);
    return status;
}

umbra_status umbra_conversion_create(const umbra_color_info *colors, bool keeps_signal,
                                     umbra_format from, umbra_format to, umbra_conversion **out)
{
    umbra_conversion *how = *out = calloc(1, sizeof *how);
    if (!how)
        return UMBRA_NO_MEMORY();
    how->model = colors->model;
    how->uses_floats = from != to || umbra_is_cmyk(how->model);
    if (keeps_signal || umbra_formats[from].is_float ||
        (umbra_is_srgb(&colors->space) && !colors->is_limited_range))
        return UMBRA_OK;
    /* From 8 bits to 8 bits, lcms works in integers, and is several times as fast as the
     * formula. */
    bool suits_lcms = from == UMBRA_RGBA8 && to == UMBRA_RGBA8 && !colors->is_limited_range &&
                      !umbra_is_hdr(&colors->space);
    return colors->space.needs_profile || suits_lcms ? use_profile(colors, from, how)
                                                     : use_formula(colors, from, how);
}

void umbra_conversion_free(umbra_conversion *conversion)
{
    if (!conversion)
        return;
    umbra_icc_transform_free(conversion->transform);
    free(conversion->lights);
    free(conversion);
}

/* lcms takes CMYK as percentages. Without a profile, each ink simply absorbs its fraction of the
 * light. */
static void prepare_inks(const umbra_conversion *how, float pixel[4])
{
    for (int i = 0; i < 4; i++) {
        float ink = how->model == UMBRA_MODEL_CMYK ? pixel[i] : 1 - pixel[i];
        pixel[i] = how->transform ? 100 * ink : 1 - ink;
    }
    for (int i = 0; !how->transform && i < 3; i++)
        pixel[i] *= pixel[3];
}

static void apply_formula(const umbra_conversion *how, float pixel[4])
{
    for (int i = 0; i < 3; i++)
        pixel[i] = how->lights[lrintf(pixel[i] * (float)how->last_level)];
    umbra_light_to_working(&how->space, pixel);
}

typedef struct job {
    const umbra_conversion *how;
    const umbra_pixels *from, *to;
} job;

static void convert_as_floats(const job *work, uint32_t y)
{
    enum { RUN = 256 };
    float run[RUN][4];
    const umbra_conversion *how = work->how;
    const uint8_t *from = umbra_row(work->from, y);
    uint8_t *to = umbra_row(work->to, y);
    size_t from_step = umbra_format_pixel_bytes(work->from->format);
    size_t to_step = umbra_format_pixel_bytes(work->to->format);
    for (uint32_t left = 0; left < work->from->width; left += RUN) {
        uint32_t count = UMBRA_MIN(RUN, work->from->width - left);
        for (uint32_t i = 0; i < count; i++, from += from_step) {
            umbra_format_unpack(work->from->format, from, run[i]);
            if (umbra_is_cmyk(how->model))
                prepare_inks(how, run[i]);
            else if (how->lights)
                apply_formula(how, run[i]);
        }
        if (how->transform)
            umbra_icc_transform_apply(how->transform, run, count);
        for (uint32_t i = 0; i < count; i++, to += to_step) {
            run[i][3] = umbra_is_cmyk(how->model) ? 1 : run[i][3];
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
            umbra_icc_transform_apply(work->how->transform, umbra_row(work->to, y),
                                      work->to->width);
    }
}

void umbra_convert_colors(const umbra_conversion *conversion, const umbra_pixels *from,
                          const umbra_pixels *to)
{
    if (conversion->uses_floats || conversion->transform)
        umbra_for_each_strip(to, 1, convert_strip, &(job){conversion, from, to});
}
