#include "composites/composite.h"

#include "base/names.h"

#include <string.h>

/* A composite only asks for what its own prototype declares. */
static size_t index_of(const umbra_call *call, const char *name)
{
    return (size_t)umbra_names_find(call->program->keys, name);
}

umbra_arg umbra_forward(const umbra_call *call, const char *name, const char *as)
{
    umbra_arg arg = *umbra_call_value(call, index_of(call, name));
    arg.name = as;
    return arg;
}

umbra_arg umbra_forward_option(const umbra_call *call, umbra_option option)
{
    return call->options[option] ? *call->options[option] : (umbra_arg){.type = UMBRA_ARG_NONE};
}

bool umbra_was_given(const umbra_call *call, const char *name)
{
    return call->given[index_of(call, name)];
}

double umbra_number_of(const umbra_call *call, const char *name, int index)
{
    const umbra_formal *param = &call->program->signature.params[index_of(call, name)];
    union {
        float reals[16];
        int32_t integers[16];
    } packed = {{0}};
    umbra_pack(param, umbra_call_value(call, index_of(call, name)), &packed);
    return param->layout.scalar == UMBRA_FLOAT ? (double)packed.reals[index]
                                               : (double)packed.integers[index];
}

int umbra_choice_of(const umbra_call *call, const char *name)
{
    size_t index = index_of(call, name);
    int choice = 0;
    umbra_read_choice(name, umbra_call_value(call, index),
                      call->program->signature.params[index].info.choices, &choice);
    return choice;
}

umbra_status umbra_image_of(const umbra_call *call, const char *name, umbra_image **out)
{
    return umbra_input(call, call->given[index_of(call, name)], out);
}

umbra_status umbra_keep_size(umbra_call *call)
{
    umbra_image_shape shape = umbra_source_of(call)->shape;
    if (!shape.width || (shape.width == call->width && shape.height == call->height))
        return UMBRA_OK;
    return UMBRA_BAD_ARGUMENT("'%s' is %u x %u, but '%s' is %u x %u", call->program->keys[0],
                              shape.width, shape.height, call->dst ? "dst" : "size", call->width,
                              call->height);
}

umbra_status umbra_scratch(const umbra_call *call, uint32_t width, uint32_t height,
                           umbra_format format, umbra_image **out)
{
    return umbra_plan_transient(umbra_recording_of(call), UMBRA_STORAGE_SCRATCH,
                                (umbra_image_shape){width, height, .format = format}, out);
}

umbra_part umbra_sweep(const char *path, const char *defines, const umbra_footprint *footprint)
{
    enum { ROWS = 64, RUN = 8 };
    uint32_t across = (UMBRA_GROUP_THREADS - 2 * (uint32_t)footprint->reach[0]) / RUN * RUN;
    return (umbra_part){path,           defines,   {UMBRA_GROUP_THREADS, 1},
                        {across, ROWS}, footprint, .reads_seldom = true};
}

uint32_t umbra_reduced_side(const umbra_call *call, const umbra_image *src)
{
    enum { SMALL = 128, LARGE = 256, ENOUGH_GROUPS = 1000 };
    uint64_t pixels = (uint64_t)src->shape.width * src->shape.height;
    bool has_enough = pixels / LARGE / LARGE >= ENOUGH_GROUPS;
    return has_enough || umbra_traits_of(call)->is_software ? LARGE : SMALL;
}
