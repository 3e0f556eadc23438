#include "lower/warm_up.h"

#include <string.h>

static const umbra_arg *find_change(const umbra_arg *changes, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(changes[i].name, name) == 0)
            return &changes[i];
    return NULL;
}

umbra_status umbra_warm_up(const umbra_call *call, const umbra_arg *changes, size_t count)
{
    if (!umbra_is_warming_up(call))
        return UMBRA_OK;
    const umbra_node *node = call->node;
    const umbra_arg dst = umbra_dst_arg(call->dst),
                    size = UMBRA_NUMBERS("size", call->width, call->height);
    umbra_arg args[UMBRA_MAX_KEYS];
    size_t keys = 0;
    for (const char *name; (name = node->program->keys[keys]); keys++) {
        const umbra_arg *arg = node->given[keys], *change = find_change(changes, count, name);
        /* An unsized node takes this call's size. */
        if (!arg && call->width && strcmp(name, "size") == 0)
            arg = &size;
        arg = change ? change : strcmp(name, "dst") == 0 ? &dst : arg;
        args[keys] = arg && arg->type != UMBRA_ARG_NONE ? *arg : (umbra_arg){0};
    }
    umbra_status status = umbra_lower_program(
        call, node->program, &(umbra_helper){.is_evaluated = true, .is_alternative = true}, args,
        keys, (umbra_image *[UMBRA_MAX_RESULTS]){0});
    return status == UMBRA_ERROR_MEMORY ? status : UMBRA_OK;
}

umbra_status umbra_warm_up_values(const umbra_call *call, const char *name, const double *values,
                                  size_t count)
{
    if (!umbra_is_warming_up(call))
        return UMBRA_OK;
    const umbra_arg *given = call->node->given[umbra_key_of(call->node, name)];
    for (size_t i = 0; given && given->type != UMBRA_ARG_IMAGE && i < count; i++)
        UMBRA_TRY(umbra_warm_up(call, UMBRA_ARGS(UMBRA_NUMBER(name, values[i]))));
    return UMBRA_OK;
}

umbra_status umbra_resized_dst(const umbra_call *call, uint32_t width, uint32_t height,
                               umbra_arg *out)
{
    *out = (umbra_arg){.name = "dst"};
    if (!call->dst)
        return UMBRA_OK;
    umbra_image_shape shape = call->dst->type.shape;
    shape.width = width;
    shape.height = height;
    shape.mips = shape.mips ? umbra_most_mips(shape) : 0;
    out->type = UMBRA_ARG_IMAGE;
    return umbra_scratch(call, shape, &out->as.image);
}
