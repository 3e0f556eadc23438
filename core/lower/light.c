#include "lower/light.h"

bool umbra_may_glow(const umbra_call *call, const umbra_type *type)
{
    const umbra_recording *recording = umbra_recording_of(call);
    if (!(type->precision & UMBRA_HOLDS_LIGHT) || umbra_formats[type->shape.format].channels != 4)
        return false;
    bool glows = recording->reads_light;
    for (size_t i = 0; !glows && i < recording->resources.count; i++) {
        umbra_pixel_source *source = recording->resources.items[i].source;
        glows = source && source->glows(source);
    }
    return glows;
}

umbra_status umbra_split_light(const umbra_call *call, umbra_image **image, umbra_image **light)
{
    umbra_image *parts[2];
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "parts/light_split.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("src", *image),
                                            UMBRA_NUMBER("least_alpha", UMBRA_LEAST_WRITTEN_ALPHA)),
                                 parts));
    *image = parts[0];
    *light = parts[1];
    return UMBRA_OK;
}

/* A helper's image is already planned, and its composite has split it if that was needed. An
 * unsized image that is read at a scale has no one frame in which to split it. */
static bool can_split(const umbra_call *call)
{
    const umbra_node *node = call->node;
    if (!node->program->signature.splits_light || node->alpha == UMBRA_ALPHA_DATA || call->position)
        return false;
    const umbra_image *src = umbra_image_in(node->given[0]);
    return src && src->kind != UMBRA_PLANNED && !umbra_is_field(src) &&
           (umbra_is_sized(src) || !umbra_param_at(node, 0)->scale.is_declared);
}

/* Lowers the call with `*part` as its first argument and no `dst`, and replaces `*part`. */
static umbra_status lower_part(const umbra_call *call,
                               umbra_status (*lower)(const umbra_call *, umbra_image **),
                               bool is_light, umbra_image **part)
{
    umbra_node node = *call->node;
    const umbra_arg *given[UMBRA_MAX_KEYS], src = UMBRA_IMAGE(node.program->keys[0], *part);
    for (size_t key = 0; node.program->keys[key]; key++) {
        bool is_left_out =
            is_light && key < umbra_param_count(&node) && umbra_param_at(&node, key)->skips_light;
        given[key] = is_left_out ? NULL : node.given[key];
    }
    given[0] = &src;
    node.given = given;
    node.dst = NULL;
    umbra_call of_part = *call;
    of_part.node = &node;
    of_part.dst = NULL;
    return lower(&of_part, part);
}

umbra_status umbra_lower_with_light(const umbra_call *call,
                                    umbra_status (*lower)(const umbra_call *, umbra_image **),
                                    umbra_image **results)
{
    const umbra_type *type = &call->node->results->type;
    umbra_image *surface, *light;
    if (!can_split(call) || !(type->precision & UMBRA_HOLDS_LIGHT))
        return lower(call, results);
    UMBRA_TRY(umbra_input_of(call, umbra_source_of(call->node), &surface));
    if (!umbra_may_glow(call, type))
        return lower(call, results);
    UMBRA_TRY(umbra_split_light(call, &surface, &light));
    UMBRA_TRY(lower_part(call, lower, false, &surface));
    UMBRA_TRY(lower_part(call, lower, true, &light));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "parts/light_join.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("surface", surface), UMBRA_IMAGE("light", light),
                   UMBRA_NUMBER("tiny_alpha", UMBRA_TINY_ALPHA), umbra_dst_arg(call->dst)),
        results);
}
