/* Checks the interfaces between the vertex buffer, the two stages and `dst`. */
#include "shader/reflection.h"

#include <string.h>

static spvc_type type_of(const umbra_module *module, const spvc_reflected_resource *variable)
{
    return spvc_compiler_get_type_handle(module->compiler, variable->type_id);
}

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

/* Attributes are tightly packed, in the order of their locations. */
static umbra_status reflect_attributes(const umbra_module *vertex, umbra_interface *out)
{
    for (unsigned location = 0; location < UMBRA_MAX_ATTRIBUTES; location++) {
        const spvc_reflected_resource *input =
            at_location(vertex, SPVC_RESOURCE_TYPE_STAGE_INPUT, location);
        if (!input)
            continue;
        spvc_type type = type_of(vertex, input);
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

static spvc_type member_type(spvc_compiler compiler, spvc_type holder, unsigned index)
{
    return spvc_compiler_get_type_handle(compiler, spvc_type_get_member_type(holder, index));
}

/* `a` is of the first module, and `b` of the second. */
static bool is_same_type(const umbra_module modules[2], spvc_type a, spvc_type b)
{
    unsigned dimensions = spvc_type_get_num_array_dimensions(a);
    unsigned members = spvc_type_get_num_member_types(a);
    bool same = spvc_type_get_basetype(a) == spvc_type_get_basetype(b) &&
                spvc_type_get_vector_size(a) == spvc_type_get_vector_size(b) &&
                spvc_type_get_columns(a) == spvc_type_get_columns(b) &&
                dimensions == spvc_type_get_num_array_dimensions(b) &&
                members == spvc_type_get_num_member_types(b);
    for (unsigned i = 0; same && i < dimensions; i++)
        same = umbra_array_length(modules[0].compiler, a, i) ==
               umbra_array_length(modules[1].compiler, b, i);
    for (unsigned i = 0; same && i < members; i++)
        same = is_same_type(modules, member_type(modules[0].compiler, a, i),
                            member_type(modules[1].compiler, b, i));
    return same;
}

static double locations_of(spvc_compiler compiler, spvc_type type)
{
    unsigned members = spvc_type_get_num_member_types(type);
    bool is_wide = spvc_type_get_bit_width(type) * spvc_type_get_vector_size(type) > 128;
    double count = members ? 0 : spvc_type_get_columns(type) * (is_wide ? 2 : 1);
    for (unsigned i = 0; i < members; i++)
        count += locations_of(compiler, member_type(compiler, type, i));
    for (unsigned i = 0; i < spvc_type_get_num_array_dimensions(type); i++)
        count *= umbra_array_length(compiler, type, i);
    return count;
}

static uint32_t count_varyings(const umbra_module *vertex)
{
    umbra_resources all = umbra_resources_of(vertex->all, SPVC_RESOURCE_TYPE_STAGE_OUTPUT);
    double most = 0;
    for (size_t i = 0; i < all.count; i++) {
        double end = location_of(vertex->compiler, &all.items[i]) +
                     locations_of(vertex->compiler, type_of(vertex, &all.items[i]));
        most = UMBRA_MAX(most, end);
    }
    return (uint32_t)UMBRA_MIN(most, UINT32_MAX);
}

/* OpenGL pairs the stages' variables by name and Vulkan by location, so the two must agree. */
static umbra_status check_namesake(const umbra_module *vertex, const char *name, unsigned location)
{
    umbra_resources all = umbra_resources_of(vertex->all, SPVC_RESOURCE_TYPE_STAGE_OUTPUT);
    for (size_t i = 0; i < all.count; i++) {
        unsigned other = location_of(vertex->compiler, &all.items[i]);
        if (other != location && strcmp(all.items[i].name, name) == 0)
            return UMBRA_FAIL(UMBRA_ERROR_COMPILE,
                              "'%s' is at location %u in the vertex shader, but %u in the fragment "
                              "shader: give both the same layout(location = ...)",
                              name, other, location);
    }
    return UMBRA_OK;
}

static umbra_status check_varyings(const umbra_module modules[2])
{
    const umbra_module *vertex = &modules[0], *fragment = &modules[1];
    umbra_resources inputs = umbra_resources_of(fragment->used, SPVC_RESOURCE_TYPE_STAGE_INPUT);
    for (size_t i = 0; i < inputs.count; i++) {
        const spvc_reflected_resource *input = &inputs.items[i];
        unsigned location = location_of(fragment->compiler, input);
        const spvc_reflected_resource *output =
            at_location(vertex, SPVC_RESOURCE_TYPE_STAGE_OUTPUT, location);
        UMBRA_TRY(check_namesake(vertex, input->name, location));
        if (!output || !is_same_type(modules, type_of(vertex, output), type_of(fragment, input)))
            return UMBRA_FAIL(UMBRA_ERROR_COMPILE,
                              "fragment input '%s' has no vertex output of its type at location %u",
                              input->name, location);
    }
    return UMBRA_OK;
}

static bool gives_one_color(const umbra_module *fragment)
{
    const spvc_reflected_resource *color =
        at_location(fragment, SPVC_RESOURCE_TYPE_STAGE_OUTPUT, 0);
    if (!color || umbra_resources_of(fragment->all, SPVC_RESOURCE_TYPE_STAGE_OUTPUT).count != 1)
        return false;
    spvc_type type = type_of(fragment, color);
    return spvc_type_get_basetype(type) == SPVC_BASETYPE_FP32 &&
           spvc_type_get_vector_size(type) == 4 && locations_of(fragment->compiler, type) == 1;
}

umbra_status umbra_reflect_stages(const umbra_module modules[2], umbra_interface *out)
{
    UMBRA_TRY(check_varyings(modules));
    if (!gives_one_color(&modules[1]))
        return UMBRA_FAIL(UMBRA_ERROR_COMPILE,
                          "the fragment shader needs one output, a vec4 at location 0");
    out->varying_count = count_varyings(&modules[0]);
    return reflect_attributes(&modules[0], out);
}
