#include "graph/arguments.h"

#include "base/names.h"

#include <string.h>

size_t umbra_key_of(const umbra_node *node, const char *name)
{
    return (size_t)umbra_names_find(node->program->keys, name);
}

umbra_arg umbra_forward(const umbra_node *node, const char *name, const char *as)
{
    umbra_arg arg = *umbra_value_at(node, umbra_key_of(node, name));
    arg.name = as;
    return arg;
}

/* A colour's fourth number is never silently ignored: it is either used or refused. With alpha =
 * "data", a single number fills all four channels. */
static umbra_status settle_fourth(const umbra_node *node, const umbra_parameter *param,
                                  const umbra_arg *arg, uint32_t words[4])
{
    size_t written = umbra_count_channels(arg);
    if (param->layout.scalar != UMBRA_FLOAT || param->layout.columns != 1)
        return UMBRA_OK;
    if (param->layout.rows == 3 && written == 4 && node->program->signature.is_built_in)
        return UMBRA_MISMATCH(param->info.name, arg, "three channels, as it has no use for alpha");
    if (param->layout.rows != 4 || node->alpha != UMBRA_ALPHA_DATA)
        return UMBRA_OK;
    words[3] = written == 1 ? words[0] : words[3];
    return written == 3
               ? UMBRA_MISMATCH(param->info.name, arg, "one number or four, as alpha is data")
               : UMBRA_OK;
}

umbra_status umbra_pack_constant(const umbra_node *node, size_t index, uint32_t words[16])
{
    const umbra_parameter *param = umbra_param_at(node, index);
    UMBRA_TRY(umbra_pack(param, umbra_value_at(node, index), words));
    return settle_fourth(node, param, umbra_value_at(node, index), words);
}

void umbra_numbers_at(const umbra_node *node, size_t index, double out[16])
{
    const umbra_parameter *param = umbra_param_at(node, index);
    union {
        uint32_t words[16];
        int32_t integers[16];
        float reals[16];
    } packed = {{0}};
    if (node->given[index])
        umbra_pack_constant(node, index, packed.words);
    else
        memcpy(&packed, param->default_words, sizeof packed);
    for (uint32_t i = 0; i < 4 * UMBRA_MAX(param->layout.columns, 1); i++)
        out[i] = param->layout.scalar == UMBRA_FLOAT ? (double)packed.reals[i]
                 : param->layout.scalar == UMBRA_INT ? (double)packed.integers[i]
                                                     : (double)packed.words[i];
}

double umbra_number_of(const umbra_node *node, const char *name, int component)
{
    double numbers[16];
    umbra_numbers_at(node, umbra_key_of(node, name), numbers);
    return numbers[component];
}

int umbra_choice_of(const umbra_node *node, const char *name)
{
    size_t index = umbra_key_of(node, name);
    int choice = 0;
    umbra_read_choice(name, umbra_value_at(node, index), umbra_param_at(node, index)->info.choices,
                      &choice);
    return choice;
}

/* The product is computed in floats, to match the shader. */
double umbra_scale_of(const umbra_node *node, const umbra_parameter *image, int axis)
{
    const umbra_parameter *by = image->scale.by;
    double factor = by ? umbra_number_of(node, by->info.name, by->layout.rows > 1 ? axis : 0) : 1;
    return image->scale.is_declared ? (float)image->scale.factor * (float)factor : 1;
}

umbra_interval umbra_interval_at(const umbra_node *node, size_t index)
{
    const umbra_parameter *param = umbra_param_at(node, index);
    const umbra_arg *arg = umbra_value_at(node, index);
    /* An image reads as 0 beyond a clear edge, and in the third channel if it has only two. */
    if (arg->type == UMBRA_ARG_IMAGE)
        return param->kind == UMBRA_PARAMETER_SAMPLED ||
                       umbra_formats[arg->as.image->type.shape.format].channels == 2
                   ? umbra_hull(arg->as.image->type.range, umbra_exactly(0))
                   : arg->as.image->type.range;
    if (param->kind == UMBRA_PARAMETER_CHOICE)
        return umbra_exactly(umbra_choice_of(node, param->info.name));
    if (!param->layout.rows || param->layout.columns > 1 || param->layout.element)
        return UMBRA_ANY_VALUE;
    double numbers[16] = {0};
    umbra_numbers_at(node, index, numbers);
    umbra_interval all = umbra_exactly(numbers[0]);
    for (size_t i = 1; i < UMBRA_MIN(umbra_count_channels(arg), param->layout.rows); i++)
        all = umbra_hull(all, umbra_exactly(numbers[i]));
    all.is_certain = !node->given[index] || param->layout.scalar == UMBRA_BOOL;
    return all;
}

umbra_status umbra_read_image(const char *name, const umbra_arg *arg, umbra_image **out)
{
    if (arg->type != UMBRA_ARG_IMAGE)
        return UMBRA_MISMATCH(name, arg, "an image");
    *out = arg->as.image;
    return UMBRA_OK;
}

umbra_status umbra_read_target(const char *name, const umbra_arg *arg, umbra_image **out)
{
    UMBRA_TRY(umbra_read_image(name, arg, out));
    if ((*out)->node)
        return UMBRA_BAD_ARGUMENT("'%s' is written to, so it must be an image, not a %s", name,
                                  (*out)->node->is_recipe ? "recipe" : "transient");
    return UMBRA_OK;
}

umbra_status umbra_read_buffer(const char *name, const umbra_arg *arg, umbra_buffer **out)
{
    if (arg->type != UMBRA_ARG_BUFFER)
        return UMBRA_MISMATCH(name, arg, "a buffer");
    *out = arg->as.buffer;
    return UMBRA_OK;
}
