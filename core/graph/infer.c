#include "graph/infer.h"

#include "graph/arguments.h"

static bool has_only_fields(const umbra_node *node)
{
    for (size_t i = 0; i < umbra_param_count(node); i++) {
        const umbra_parameter *param = umbra_param_at(node, i);
        const umbra_arg *arg = node->given[i];
        if (!arg || !param->info.takes_image || param->info.is_lookup)
            continue;
        if (arg->type == UMBRA_ARG_IMAGE ? !umbra_is_field(arg->as.image)
                                         : arg->type != UMBRA_ARG_NUMBER && param->layout.rows >= 3)
            return false;
    }
    return true;
}

static uint32_t infer_channels(const umbra_node *node, uint32_t result)
{
    const umbra_signature *signature = &node->program->signature;
    if (signature->outs[result].channels)
        return signature->outs[result].channels;
    switch (signature->returns) {
    case UMBRA_RETURNS_FIELD: return 1;
    case UMBRA_RETURNS_PAIR: return 2;
    case UMBRA_RETURNS_EITHER: return has_only_fields(node) ? 1 : 4;
    default: return 4;
    }
}

static bool takes_color(const umbra_parameter *param)
{
    return param->info.takes_image && param->layout.rows != 1 && param->layout.rows != 2;
}

/* Whether this input's values end up in the result, which then inherits its precision and meaning.
 * That is not so for a mask, a factor or a shape to paint, which only control the result. */
static bool is_made_of(const umbra_node *node, size_t index, const umbra_image *image,
                       bool gives_field)
{
    const umbra_parameter *param = umbra_param_at(node, index);
    if (param->info.is_lookup || node->program->signature.paints)
        return !umbra_is_field(image) && param->layout.rows == 4;
    if (gives_field || index == 0 || (!umbra_is_field(image) && takes_color(param)))
        return true;
    for (size_t i = 0; i < umbra_param_count(node); i++)
        if (takes_color(umbra_param_at(node, i)))
            return false;
    return true;
}

/* A summary of all of a node's input images, for the inference rules. */
typedef struct survey {
    size_t images, constants;
    bool are_unit;       /* all of them lie in 0..1 */
    bool are_certain;    /* and that range is guaranteed, so a shader may rely on it */
    bool has_sure_alpha; /* every input that has an alpha is guaranteed to lie in 0..1 */

    /* The rest covers only the inputs for which is_made_of is true. */
    size_t ingredients, masks;
    bool has_data, has_color, has_wide_field;
    uint8_t precision, encoding;
    umbra_colorimetry of_colors, of_fields;
} survey;

/* Whether the value is colour from a file that may exceed 0..1. Such a range does not mean that the
 * value is data. */
static bool is_unbounded_color(const umbra_type *type)
{
    return type->colorimetry.origin == UMBRA_FROM_LINEAR ||
           type->precision & UMBRA_HOLDS_WIDE_COLOR;
}

static survey survey_inputs(const umbra_node *node, bool gives_field)
{
    survey all = {.are_unit = true, .are_certain = true, .has_sure_alpha = true};
    for (size_t i = 0; i < umbra_param_count(node); i++) {
        const umbra_image *image = umbra_image_in(node->given[i]);
        all.has_color |= node->given[i] && node->given[i]->type == UMBRA_ARG_TEXT &&
                         takes_color(umbra_param_at(node, i));
        if (!image)
            continue;
        bool is_unit = umbra_is_unit(&image->type), is_field = umbra_is_field(image);
        all.images++;
        all.constants += image->type.is_constant;
        all.are_unit &= is_unit;
        all.are_certain &= image->type.range.is_certain;
        all.has_sure_alpha &= is_field || (is_unit && image->type.range.is_certain);
        if (!is_made_of(node, i, image, gives_field))
            continue;
        all.ingredients++;
        all.encoding = all.encoding ? all.encoding : image->type.encoding;
        all.masks += image->type.meaning == UMBRA_MASK;
        all.has_data |= image->type.meaning == UMBRA_DATA;
        all.has_color |= !is_field;
        all.has_wide_field |= is_field && !is_unit && !is_unbounded_color(&image->type);
        all.precision |= image->type.precision;
        /* A kernel that paints takes its backdrop last, and any other takes it first. */
        umbra_colorimetry *so_far = is_field ? &all.of_fields : &all.of_colors;
        *so_far = node->program->signature.paints
                      ? umbra_common_colorimetry(image->type.colorimetry, *so_far)
                      : umbra_common_colorimetry(*so_far, image->type.colorimetry);
    }
    return all;
}

static bool find_interval(const void *user, const char *name, umbra_selector selector,
                          umbra_interval *out)
{
    const umbra_node *node = user;
    size_t index = umbra_key_of(node, name);
    *out = selector == UMBRA_SELECT_COUNT ? umbra_exactly(node->given[index] != NULL)
                                          : umbra_interval_at(node, index);
    return true;
}

/* A kernel's @gain applies to its first image, and assumes that its other arguments are constants.
 * A tile kernel's @gain applies to all of its images. */
static umbra_interval infer_range(const umbra_node *node, const survey *inputs)
{
    const umbra_signature *signature = &node->program->signature;
    bool has_source = umbra_param_count(node) && umbra_image_in(node->given[0]);
    umbra_interval range = UMBRA_ANY_VALUE;
    if (signature->range)
        range = umbra_evaluate(signature->range, (umbra_scope){find_interval, node});
    else if (signature->moves && has_source)
        range = umbra_interval_at(node, 0);
    else if (signature->gain > 0 && has_source && inputs->are_unit &&
             (inputs->images == 1 || signature->is_tile))
        range = (umbra_interval){0, 1, inputs->are_certain};
    range.is_certain &= inputs->has_sure_alpha;
    return range;
}

static umbra_meaning infer_meaning(const umbra_node *node, const survey *inputs,
                                   const umbra_type *type)
{
    const umbra_signature *signature = &node->program->signature;
    uint32_t channels = umbra_formats[type->shape.format].channels;
    const umbra_image *source = umbra_param_count(node) ? umbra_image_in(node->given[0]) : NULL;
    if (channels == 1 &&
        (signature->gives_distance || (signature->moves && source && umbra_is_distance(source))))
        return UMBRA_DISTANCE;
    if (channels == 1 && umbra_is_unit(type) &&
        (signature->gives_mask || (inputs->masks && inputs->masks == inputs->ingredients)))
        return UMBRA_MASK;
    if (signature->is_unbounded || channels == 2)
        return UMBRA_DATA;
    if (signature->is_bounded || signature->paints)
        return UMBRA_COLOR;
    /* A field that leaves 0..1 is data, and so is an image that is combined from such fields. */
    bool passes_values_on = signature->range || signature->returns == UMBRA_RETURNS_EITHER;
    bool joins_data = channels > 1 && passes_values_on && inputs->has_wide_field &&
                      !inputs->has_color && !umbra_is_unit(type);
    return inputs->has_data || joins_data ? UMBRA_DATA : UMBRA_COLOR;
}

/* A field passes its colorimetry on, so that channels which are split and combined keep theirs. */
static umbra_colorimetry infer_colorimetry(const umbra_signature *signature, const survey *inputs,
                                           umbra_meaning meaning)
{
    umbra_colorimetry result = inputs->of_colors.origin ? inputs->of_colors : inputs->of_fields;
    if (!result.origin || meaning == UMBRA_MASK || meaning == UMBRA_DISTANCE)
        return (umbra_colorimetry){0};
    result.is_custom |= signature->transfer == UMBRA_TRANSFER_CUSTOM ||
                        (!signature->transfer && !signature->is_built_in);
    return signature->transfer == UMBRA_TRANSFER_TONEMAP ? umbra_without_highlights(result)
                                                         : result;
}

bool umbra_gives_light(const umbra_node *node)
{
    for (size_t i = 0; i < umbra_param_count(node); i++)
        if (umbra_param_at(node, i)->gives_light && umbra_interval_at(node, i).high > 0)
            return true;
    return false;
}

void umbra_infer_types(umbra_node *node)
{
    const umbra_signature *signature = &node->program->signature;
    for (uint32_t i = 0; i < node->result_count; i++) {
        uint32_t channels = infer_channels(node, i);
        survey inputs = survey_inputs(node, channels == 1);
        umbra_type type = {.shape.format = umbra_float_format(channels),
                           .range = infer_range(node, &inputs)};
        type.is_constant = inputs.images && inputs.constants == inputs.images && !node->width &&
                           !signature->uses_position && signature->info.kind == UMBRA_KERNEL_PIXEL;
        type.meaning = (uint8_t)infer_meaning(node, &inputs, &type);
        type.encoding = signature->encodes ? signature->encodes : inputs.encoding;
        type.precision = type.meaning == UMBRA_MASK ? 0 : inputs.precision;
        type.precision |= channels == 4 && umbra_gives_light(node) ? UMBRA_HOLDS_LIGHT : 0;
        type.colorimetry = infer_colorimetry(signature, &inputs, (umbra_meaning)type.meaning);
        if (signature->gives_bytes && signature->code) {
            type.is_bytes = true;
            type.range = (umbra_interval){0, 1, true};
            type.meaning = type.meaning == UMBRA_MASK ? UMBRA_MASK : UMBRA_COLOR;
            type.precision = 0;
            type.colorimetry = umbra_without_highlights(type.colorimetry);
        }
        node->results[i] = (umbra_image){UMBRA_RESULT, type, .context = node->library->context};
    }
    for (size_t i = 0; i < umbra_param_count(node); i++) {
        const umbra_image *image = umbra_image_in(node->given[i]);
        if (image && !umbra_is_sized(image))
            node->travel = fmaxf(node->travel, image->node->travel);
    }
    node->target = node->dst;
    node->gives_image = signature->returns != UMBRA_RETURNS_BUFFER;
}
