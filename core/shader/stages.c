/* What passes from a vertex buffer, through the two stages, to `dst`. */
#include "shader/reflection.h"

static unsigned location_of(spvc_compiler compiler, const spvc_reflected_resource *variable)
{
    return spvc_compiler_get_decoration(compiler, variable->id, SpvDecorationLocation);
}

static const spvc_reflected_resource *at_location(const umbra_module *module,
                                                  spvc_resource_type kind, unsigned location)
{
    umbra_resources all = umbra_resources_of(module->all, kind);
    for (size_t i = 0; i < all.count; i++)
        if (location_of(module->compiler, &all.items[i]) == location)
            return &all.items[i];
    return NULL;
}

/* Attributes lie tightly, in the order of their locations. */
static umbra_status reflect_attributes(const umbra_module *vertex, umbra_interface *out)
{
    for (unsigned location = 0; location < UMBRA_MAX_ATTRIBUTES; location++) {
        const spvc_reflected_resource *input =
            at_location(vertex, SPVC_RESOURCE_TYPE_STAGE_INPUT, location);
        if (!input)
            continue;
        spvc_type type = spvc_compiler_get_type_handle(vertex->compiler, input->type_id);
        if (spvc_type_get_bit_width(type) != 32 || spvc_type_get_columns(type) != 1 ||
            spvc_type_get_num_array_dimensions(type))
            return UMBRA_UNSUPPORTED("vertex input '%s' must be a 32-bit scalar or vector",
                                     input->name);
        umbra_attribute *attribute = &out->attributes[out->attribute_count++];
        *attribute =
            (umbra_attribute){(uint16_t)location, (uint16_t)out->vertex_bytes,
                              (uint16_t)spvc_type_get_vector_size(type),
                              .is_integer = spvc_type_get_basetype(type) != SPVC_BASETYPE_FP32,
                              .is_signed = spvc_type_get_basetype(type) == SPVC_BASETYPE_INT32};
        out->vertex_bytes += 4u * attribute->components;
    }
    if (out->attribute_count <
        umbra_resources_of(vertex->all, SPVC_RESOURCE_TYPE_STAGE_INPUT).count)
        return UMBRA_UNSUPPORTED("vertex inputs need distinct locations below %d",
                                 UMBRA_MAX_ATTRIBUTES);
    return UMBRA_OK;
}

static bool is_same_type(spvc_type a, spvc_type b)
{
    return spvc_type_get_basetype(a) == spvc_type_get_basetype(b) &&
           spvc_type_get_vector_size(a) == spvc_type_get_vector_size(b) &&
           spvc_type_get_columns(a) == spvc_type_get_columns(b);
}

umbra_status umbra_reflect_stages(const umbra_module modules[2], umbra_interface *out)
{
    const umbra_module *vertex = &modules[0], *fragment = &modules[1];
    umbra_resources inputs = umbra_resources_of(fragment->used, SPVC_RESOURCE_TYPE_STAGE_INPUT);
    for (const spvc_reflected_resource *input = inputs.items; input != inputs.items + inputs.count;
         input++) {
        unsigned location = location_of(fragment->compiler, input);
        const spvc_reflected_resource *output =
            at_location(vertex, SPVC_RESOURCE_TYPE_STAGE_OUTPUT, location);
        if (!output ||
            !is_same_type(spvc_compiler_get_type_handle(vertex->compiler, output->type_id),
                          spvc_compiler_get_type_handle(fragment->compiler, input->type_id)))
            return UMBRA_FAIL(UMBRA_ERROR_COMPILE,
                              "fragment input '%s' has no vertex output of its type at location %u",
                              input->name, location);
    }
    const spvc_reflected_resource *color =
        at_location(fragment, SPVC_RESOURCE_TYPE_STAGE_OUTPUT, 0);
    spvc_type type =
        color ? spvc_compiler_get_type_handle(fragment->compiler, color->type_id) : NULL;
    if (!color || umbra_resources_of(fragment->all, SPVC_RESOURCE_TYPE_STAGE_OUTPUT).count != 1 ||
        spvc_type_get_basetype(type) != SPVC_BASETYPE_FP32 || spvc_type_get_vector_size(type) != 4)
        return UMBRA_FAIL(UMBRA_ERROR_COMPILE,
                          "the fragment shader needs one output, a vec4 at location 0");
    return reflect_attributes(vertex, out);
}
