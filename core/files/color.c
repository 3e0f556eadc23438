#include "files/color.h"

#include "files/input.h"
#include "lower/lower.h"
#include "runtime/encode.h"
#include "runtime/load.h"

#include <math.h>

#define ROW_ARG(name, matrix, row) \
    UMBRA_NUMBERS(name, (matrix).rows[row][0], (matrix).rows[row][1], (matrix).rows[row][2])
#define MATRIX_ARGS(matrix) \
    ROW_ARG("red", matrix, 0), ROW_ARG("green", matrix, 1), ROW_ARG("blue", matrix, 2)

static const char *curve_of(const umbra_color_space *space)
{
    switch (space->transfer) {
    case UMBRA_CURVE_PQ: return "pq";
    case UMBRA_CURVE_HLG: return "hlg";
    case UMBRA_CURVE_LINEAR: return "linear";
    default: return space->gamma ? "power" : "srgb";
    }
}

static umbra_colorimetry colorimetry_of(const umbra_color_space *space, double peak, bool as_stored)
{
    if (as_stored)
        return (umbra_colorimetry){.origin = UMBRA_FROM_SIGNAL};
    return umbra_is_hdr(space)
               ? (umbra_colorimetry){.origin = UMBRA_FROM_HDR, .peak = (uint16_t)lround(peak)}
               : (umbra_colorimetry){.origin = UMBRA_FROM_DISPLAY};
}

/* Changes the type to that of integer samples after conversion from a wider gamut, which may leave
 * 0..1. */
static void widen(umbra_type *type)
{
    type->shape.format = UMBRA_RGBA32F;
    type->is_bytes = false;
    type->range = UMBRA_ANY_VALUE;
    type->precision = (type->precision & UMBRA_HOLDS_SHORTS) | UMBRA_HOLDS_WIDE_COLOR;
}

umbra_type umbra_type_of_file(const umbra_decoder *file)
{
    umbra_format format = file->is_wide ? file->source_format : file->shape.format;
    umbra_type type = umbra_stored_type((umbra_image_shape){.format = format});
    if (file->is_wide)
        widen(&type);
    if (umbra_may_hold_light(file) && format == UMBRA_RGBA32F)
        type.precision |= UMBRA_HOLDS_LIGHT;
    if (file->colors.is_data)
        return type;
    type.colorimetry =
        colorimetry_of(&file->colors.space, file->notes.values.peak, file->options.ignore_icc);
    if (file->codec->is_linear && !file->options.ignore_icc)
        type.colorimetry.origin = UMBRA_FROM_LINEAR;
    if (!umbra_formats[type.shape.format].is_float)
        type.colorimetry = umbra_without_highlights(type.colorimetry);
    return type;
}

void umbra_note_source(umbra_image *image, const umbra_decoder *file)
{
    if (file->gives_signal)
        return;
    umbra_type type = umbra_type_of_file(file);
    image->type.colorimetry = type.colorimetry;
    image->type.precision = type.precision;
    if (!file->glows)
        image->type.precision &= (uint8_t)~UMBRA_HOLDS_LIGHT;
}

umbra_status umbra_lower_from_signal(const umbra_call *call, const umbra_color_space *space,
                                     umbra_image **image)
{
    return umbra_lower_helper(call, &(umbra_helper){.path = "color/parts/from_signal.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("src", *image),
                                         UMBRA_TEXT("curve", curve_of(space)),
                                         UMBRA_NUMBER("gamma", space->gamma),
                                         MATRIX_ARGS(space->to_srgb), umbra_dst_arg(call->dst)),
                              image);
}

typedef struct signal_source {
    umbra_payload payload;
    umbra_color_space space; /* sRGB if there is nothing to convert */
    umbra_colorimetry colorimetry;
} signal_source;

static umbra_status infer_signal(umbra_node *node)
{
    const signal_source *self = (const signal_source *)node->payload;
    umbra_type *type = &node->results->type;
    *type = umbra_source_of(node)->type;
    type->colorimetry = self->colorimetry;
    if (!umbra_is_srgb(&self->space))
        widen(type);
    return UMBRA_OK;
}

static umbra_status lower_signal(const umbra_call *call, umbra_image **out)
{
    const signal_source *self = (const signal_source *)call->node->payload;
    UMBRA_TRY(umbra_image_of(call, "src", out));
    return umbra_is_srgb(&self->space) ? umbra_deliver(call, out)
                                       : umbra_lower_from_signal(call, &self->space, out);
}

umbra_status umbra_from_signal(umbra_image *signal, const umbra_metadata *source, bool as_stored,
                               umbra_image **out)
{
    static const umbra_kernel_class class = {.infer = infer_signal, .lower = lower_signal};
    static const umbra_object_class payload_class = {0};
    static const umbra_param params[] = {{.name = "src", .type = "image", .required = true}};
    static const umbra_composite_options declared = {
        .name = "from_signal", .params = params, .param_count = 1};
    *out = NULL;
    signal_source *self = umbra_object_create(signal->context, sizeof *self, &payload_class);
    if (!self)
        return UMBRA_NO_MEMORY();
    self->space =
        as_stored ? umbra_srgb_space() : umbra_color_space_of(source->primaries, source->transfer);
    self->colorimetry = colorimetry_of(&self->space, source->peak, as_stored);
    umbra_arg src = UMBRA_IMAGE("src", signal);
    umbra_request request = {&signal->context->library, .args = &src, .count = 1,
                             .payload = &self->payload};
    umbra_status status =
        umbra_program_of_class(signal->context, &declared, &class, &request.program);
    if (status == UMBRA_OK)
        status = umbra_make_recipe(request, NULL, out);
    umbra_object_release(self);
    return status;
}

/* What a save does to a picture on the device. */
typedef struct conversion {
    umbra_color_space space; /* the colour space of the result */
    bool is_linear;          /* the picture is linear light, and not sRGB-encoded */
    double peak;             /* the peak to tone-map from, in nits; 0 for no tone mapping */
    const float *background; /* or NULL */
} conversion;

/* Returns where a picture's colour came from, or UMBRA_NO_ORIGIN if umbra must not convert it
 * automatically. */
static umbra_origin origin_to_convert(const umbra_image *picture, const umbra_color_target *target)
{
    const umbra_type *type = &picture->type;
    bool is_color = umbra_formats[type->shape.format].channels == 4 &&
                    type->meaning == UMBRA_COLOR && type->encoding != UMBRA_ENCODES_OTHER;
    bool is_automatic = is_color && !type->colorimetry.is_custom && !target->keeps_values;
    return is_automatic ? (umbra_origin)type->colorimetry.origin : UMBRA_NO_ORIGIN;
}

/* Chooses the conversion for a target that stores a display signal. A picture from a linear file
 * has no peak luminance, unless the save's options give one. */
static conversion convert_for_display(const umbra_image *picture, umbra_color_target *target)
{
    const umbra_colorimetry *own = &picture->type.colorimetry;
    umbra_origin origin = origin_to_convert(picture, target);
    bool is_signal = own->origin == UMBRA_FROM_SIGNAL;
    double peak = target->peak ? target->peak : own->peak,
           most = umbra_nominal_peak(&target->space);
    bool has_highlights = (origin == UMBRA_FROM_HDR || origin == UMBRA_FROM_LINEAR) && peak > most;
    if (!peak && !is_signal && umbra_is_unit(&picture->type))
        peak = UMBRA_WHITE_NITS;
    target->content_peak = fmin(peak, most);
    target->is_applied = is_signal || !target->space.needs_profile;
    return (conversion){.space =
                            is_signal || !target->is_applied ? umbra_srgb_space() : target->space,
                        .is_linear = origin == UMBRA_FROM_LINEAR,
                        .peak = has_highlights ? peak : 0};
}

/* Floats can hold any colour unchanged, so only a file format that is defined as linear needs a
 * conversion. */
static conversion convert_for_floats(const umbra_image *picture, const umbra_encoding *how)
{
    umbra_origin origin = origin_to_convert(picture, &how->color);
    bool decodes =
        how->codec->is_linear && (origin == UMBRA_FROM_DISPLAY || origin == UMBRA_FROM_HDR);
    return (conversion){.space =
                            umbra_color_space_of(UMBRA_PRIMARIES_BT709,
                                                 decodes ? UMBRA_CURVE_LINEAR : UMBRA_CURVE_SRGB)};
}

static bool changes_colors(const conversion *plan)
{
    return plan->is_linear || plan->peak || !umbra_is_srgb(&plan->space);
}

static umbra_status apply(umbra_image *picture, const conversion *plan, umbra_image **out)
{
    if (!changes_colors(plan) && !plan->background) {
        *out = umbra_image_retain(picture);
        return UMBRA_OK;
    }
    umbra_matrix from_srgb = umbra_matrix_inverse(plan->space.to_srgb);
    float under[3] = {0};
    for (int i = 0; plan->background && i < 3; i++)
        under[i] =
            plan->is_linear ? umbra_srgb_to_linear(plan->background[i]) : plan->background[i];
    if (changes_colors(plan) && !plan->is_linear)
        umbra_working_to_signal(&plan->space, &from_srgb, under);
    const char *given = plan->is_linear ? "linear" : changes_colors(plan) ? "encoded" : "signal";
    return umbra_built_in_recipe(
        picture->context, "color/parts/to_signal.glsl",
        UMBRA_ARGS(UMBRA_IMAGE("src", picture), UMBRA_TEXT("given", given),
                   UMBRA_TEXT("curve", curve_of(&plan->space)),
                   UMBRA_NUMBER("gamma", plan->space.gamma),
                   UMBRA_BOOLEAN("converts_primaries", !umbra_is_identity(from_srgb)),
                   MATRIX_ARGS(from_srgb), UMBRA_BOOLEAN("maps_tones", plan->peak > 0),
                   UMBRA_NUMBERS("peaks", plan->peak / UMBRA_WHITE_NITS,
                                 umbra_nominal_peak(&plan->space) / UMBRA_WHITE_NITS),
                   UMBRA_BOOLEAN("flattens", plan->background != NULL),
                   UMBRA_NUMBERS("background", under[0], under[1], under[2])),
        out);
}

static umbra_status open_through(void *context, const char *path, umbra_stream *out)
{
    return umbra_open_stream(context, path, out);
}

umbra_status umbra_resolve_still_color(const umbra_image *picture, umbra_encoding *how)
{
    return umbra_encoding_resolve_color(how, umbra_image_metadata(picture), open_through,
                                        picture->context);
}

umbra_status umbra_still_to_signal(umbra_image *picture, umbra_encoding *how, umbra_image **out)
{
    *out = NULL;
    UMBRA_TRY(umbra_resolve_still_color(picture, how));
    conversion plan = umbra_encodes_floats(how) ? convert_for_floats(picture, how)
                                                : convert_for_display(picture, &how->color);
    /* If no pass is needed for colour, the encoder blends onto the background on the CPU
     * instead. */
    if (changes_colors(&plan) && umbra_flattens(how))
        plan.background = how->background;
    return apply(picture, &plan, out);
}

umbra_status umbra_video_to_signal(umbra_image *picture, const umbra_metadata *source,
                                   const float *background, umbra_color_target *target,
                                   umbra_image **out)
{
    *out = NULL;
    if (!target->is_resolved)
        UMBRA_TRY(umbra_color_target_resolve(target, "keep",
                                             source ? source : umbra_image_metadata(picture),
                                             open_through, picture->context));
    if (!target->space.primaries || !target->space.transfer) {
        if (target->profile)
            return UMBRA_BAD_ARGUMENT(
                "a video cannot hold an ICC profile: its 'profile' is \"srgb\", "
                "\"p3\", \"pq\" or \"hlg\"");
        /* The frames come from still images with an ICC profile, which a video cannot keep. */
        target->space = umbra_srgb_space();
    }
    conversion plan = convert_for_display(picture, target);
    plan.background = background;
    return apply(picture, &plan, out);
}
