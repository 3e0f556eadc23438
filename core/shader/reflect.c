#include "shader/reflect.h"

#include "base/names.h"
#include "shader/parse.h"
#include "shader/reflection.h"
#include "shader/spirv.h"

#include <string.h>

const char *const umbra_compute_options[] = {"grid", "indirect", NULL};
const char *const umbra_render_options_taken[] = {"dst",      "vertices", "count", "instances",
                                                  "indirect", "clear",    NULL};

/* One stage, as it is added to the signature. */
typedef struct reflector {
    umbra_module module;
    size_t stage;
    umbra_shaders *shaders;
    umbra_signature *signature;
    UMBRA_ARRAY(uint64_t) places; /* the sets and bindings seen in this stage */
} reflector;

static umbra_status check_push_overlap(const umbra_signature *signature,
                                       const umbra_parameter *added)
{
    for (size_t i = 0; i < signature->info.param_count; i++) {
        const umbra_parameter *other = &signature->params[i];
        if (other->binding == UMBRA_PUSH_BINDING &&
            strcmp(other->info.name, added->info.name) != 0 &&
            other->layout.offset < added->layout.offset + added->bytes &&
            added->layout.offset < other->layout.offset + other->bytes)
            return UMBRA_FAIL(
                UMBRA_ERROR_COMPILE,
                "push constants '%s' and '%s' overlap: the two stages share one block",
                other->info.name, added->info.name);
    }
    return UMBRA_OK;
}

static umbra_status add_twin(umbra_signature *signature, umbra_parameter *first,
                             umbra_parameter added)
{
    if (strcmp(first->info.type, added.info.type) != 0 || first->kind != added.kind)
        return UMBRA_FAIL(UMBRA_ERROR_COMPILE, "two arguments of different types are called '%s'",
                          added.info.name);
    first->info.required |= added.info.required;
    added.twin = first->twin;
    first->twin = umbra_arena_take(&signature->arena, sizeof added);
    if (!first->twin)
        return UMBRA_NO_MEMORY();
    *first->twin = added;
    return UMBRA_OK;
}

static umbra_status add_parameter(reflector *in, const char *name, umbra_parameter added)
{
    umbra_signature *signature = in->signature;
    const char *const *reserved =
        in->shaders->count == 1 ? umbra_compute_options : umbra_render_options_taken;
    added.info.name = umbra_public_name(&signature->arena, name, strlen(name), reserved);
    if (!added.info.name || !added.info.type)
        return UMBRA_NO_MEMORY();
    if (umbra_names_find(reserved, name) >= 0)
        return UMBRA_FAIL(UMBRA_ERROR_COMPILE,
                          "'%s' is reserved for an option of the pass: call the argument '%s_'",
                          name, name);
    if (added.binding == UMBRA_PUSH_BINDING)
        UMBRA_TRY(check_push_overlap(signature, &added));
    for (size_t i = 0; i < signature->info.param_count; i++)
        if (strcmp(signature->params[i].info.name, added.info.name) == 0)
            return add_twin(signature, &signature->params[i], added);
    if (signature->info.param_count == UMBRA_MAX_PARAMS)
        return UMBRA_UNSUPPORTED("a kernel takes at most %d arguments", UMBRA_MAX_PARAMS);
    signature->params[signature->info.param_count++] = added;
    in->shaders->stores[in->stage] |= added.writes && added.binding >= 0;
    return UMBRA_OK;
}

static bool is_used(const reflector *in, spvc_resource_type kind, SpvId id)
{
    umbra_resources used = umbra_resources_of(in->module.used, kind);
    for (size_t i = 0; i < used.count; i++)
        if (used.items[i].id == id)
            return true;
    return false;
}

static void patch(reflector *in, SpvId id, SpvDecoration decoration, uint32_t value)
{
    unsigned word;
    if (spvc_compiler_get_binary_offset_for_decoration(in->module.compiler, id, decoration, &word))
        umbra_spirv_words(&in->shaders->spirv[in->stage])[word] = value;
}

static umbra_status assign_binding(reflector *in, const spvc_reflected_resource *resource,
                                   bool used, umbra_binding_type type, int32_t *out)
{
    spvc_compiler compiler = in->module.compiler;
    umbra_interface *interface = &in->shaders->interface;
    unsigned binding = spvc_compiler_get_decoration(compiler, resource->id, SpvDecorationBinding);
    uint64_t place =
        (uint64_t)spvc_compiler_get_decoration(compiler, resource->id, SpvDecorationDescriptorSet)
            << 32 |
        binding;
    for (size_t i = 0; used && i < in->places.count; i++)
        if (in->places.items[i] == place)
            return UMBRA_FAIL(UMBRA_ERROR_COMPILE, "'%s' repeats binding %u", resource->name,
                              binding);
    if (spvc_type_get_num_array_dimensions(
            spvc_compiler_get_type_handle(compiler, resource->type_id)))
        return UMBRA_UNSUPPORTED("'%s' is an array of bindings: declare each on its own",
                                 resource->name);
    if (used && interface->binding_count == UMBRA_MAX_BINDINGS)
        return UMBRA_UNSUPPORTED("a kernel has at most %d bindings", UMBRA_MAX_BINDINGS);
    patch(in, resource->id, SpvDecorationDescriptorSet, 0);
    patch(in, resource->id, SpvDecorationBinding, used ? interface->binding_count : 0);
    *out = used ? (int32_t)interface->binding_count : UMBRA_NO_BINDING;
    if (used)
        interface->bindings[interface->binding_count++] = (uint8_t)type;
    return used ? UMBRA_PUSH(in->places, place) : UMBRA_OK;
}

static umbra_status storage_format(const spvc_reflected_resource *image, spvc_type type,
                                   int32_t *out)
{
#define SPIRV_NAME_OF(format, name, channels, bytes, is_float, vulkan, spirv) \
    [format] = SpvImageFormat##spirv,
    static const SpvImageFormat formats[UMBRA_FORMAT_COUNT] = {UMBRA_FORMATS(SPIRV_NAME_OF)};
    SpvImageFormat declared = spvc_type_get_image_storage_format(type);
    for (*out = UMBRA_FORMAT_COUNT - 1; *out >= 0; --*out)
        if (formats[*out] == declared)
            return UMBRA_OK;
    if (declared == SpvImageFormatUnknown)
        return UMBRA_OK;
    return UMBRA_UNSUPPORTED("image '%s' must be declared rgba8, rgba16, rgba16f, rgba32f, r8, "
                             "r16, r16f, r32f, rg8, rg16f or rg32f",
                             image->name);
}

static umbra_status add_image(reflector *in, spvc_resource_type kind,
                              const spvc_reflected_resource *image)
{
    spvc_compiler compiler = in->module.compiler;
    spvc_type type = spvc_compiler_get_type_handle(compiler, image->base_type_id);
    spvc_type texel =
        spvc_compiler_get_type_handle(compiler, spvc_type_get_image_sampled_type(type));
    bool stored = kind == SPVC_RESOURCE_TYPE_STORAGE_IMAGE;
    SpvDim dimension = spvc_type_get_image_dimension(type);
    bool is_array = spvc_type_get_image_arrayed(type);
    if ((dimension != SpvDim2D && dimension != SpvDim3D && dimension != SpvDimCube) ||
        (is_array && dimension != SpvDim2D) || spvc_type_get_image_multisampled(type) ||
        spvc_type_get_image_is_depth(type) || spvc_type_get_basetype(texel) != SPVC_BASETYPE_FP32)
        return UMBRA_UNSUPPORTED(
            "'%s' must be a sampler2D or an image2D, or their 2DArray, 3D or Cube kind",
            image->name);
    umbra_parameter param = umbra_new_parameter(
        NULL, "image", stored ? UMBRA_PARAMETER_STORAGE_IMAGE : UMBRA_PARAMETER_SAMPLED);
    param.image_layout = is_array                  ? UMBRA_STACK
                         : dimension == SpvDimCube ? UMBRA_CUBE_MAP
                         : dimension == SpvDim3D   ? UMBRA_VOLUME
                                                   : UMBRA_FLAT;
    param.info.required = is_used(in, kind, image->id);
    param.reads = !spvc_compiler_has_decoration(compiler, image->id, SpvDecorationNonReadable);
    param.writes =
        stored && !spvc_compiler_has_decoration(compiler, image->id, SpvDecorationNonWritable);
    UMBRA_TRY(storage_format(image, type, &param.format));
    UMBRA_TRY(assign_binding(in, image, param.info.required,
                             stored ? UMBRA_BIND_STORAGE_IMAGE : UMBRA_BIND_SAMPLED,
                             &param.binding));
    return add_parameter(in, image->name, param);
}

static uint32_t block_bytes(spvc_compiler compiler, const spvc_reflected_resource *block)
{
    size_t bytes = 0;
    spvc_compiler_get_declared_struct_size(
        compiler, spvc_compiler_get_type_handle(compiler, block->base_type_id), &bytes);
    return (uint32_t)bytes;
}

/* A buffer's argument takes the name of the block's instance, else of its only member, else of the
 * block. */
static umbra_status add_buffer(reflector *in, spvc_resource_type kind,
                               const spvc_reflected_resource *buffer)
{
    spvc_compiler compiler = in->module.compiler;
    const char *block = spvc_compiler_get_name(compiler, buffer->base_type_id);
    const char *name = spvc_compiler_get_name(compiler, buffer->id);
    unsigned members = spvc_type_get_num_member_types(
        spvc_compiler_get_type_handle(compiler, buffer->base_type_id));
    if (!*name)
        name =
            members == 1 ? spvc_compiler_get_member_name(compiler, buffer->base_type_id, 0) : block;
    umbra_parameter param = umbra_new_parameter(NULL, "buffer", UMBRA_PARAMETER_BUFFER);
    param.info.required = is_used(in, kind, buffer->id);
    param.bytes = block_bytes(compiler, buffer);
    for (unsigned i = 0; i < members; i++)
        param.writes |= !spvc_compiler_has_member_decoration(compiler, buffer->base_type_id, i,
                                                             SpvDecorationNonWritable);
    UMBRA_TRY(assign_binding(in, buffer, param.info.required, UMBRA_BIND_BUFFER, &param.binding));
    if (strcmp(block, "umbra_Guard") != 0)
        return add_parameter(in, name, param);
    in->shaders->is_guarded = true;
    return UMBRA_OK;
}

static bool is_member_used(spvc_compiler compiler, SpvId block, unsigned index)
{
    const spvc_buffer_range *ranges;
    size_t count = 0;
    spvc_compiler_get_active_buffer_ranges(compiler, block, &ranges, &count);
    for (size_t i = 0; i < count; i++)
        if (ranges[i].index == index)
            return true;
    return false;
}

static umbra_status add_block(reflector *in, spvc_resource_type kind,
                              const spvc_reflected_resource *block)
{
    spvc_compiler compiler = in->module.compiler;
    spvc_type type = spvc_compiler_get_type_handle(compiler, block->base_type_id);
    umbra_shaders *shaders = in->shaders;
    int32_t binding = UMBRA_PUSH_BINDING;
    if (kind == SPVC_RESOURCE_TYPE_PUSH_CONSTANT)
        shaders->interface.push_bytes =
            UMBRA_MAX(shaders->interface.push_bytes, block_bytes(compiler, block));
    else
        UMBRA_TRY(
            assign_binding(in, block, is_used(in, kind, block->id), UMBRA_BIND_UNIFORMS, &binding));
    if (binding >= 0)
        shaders->block_bytes[binding] = block_bytes(compiler, block);

    for (unsigned i = 0; i < spvc_type_get_num_member_types(type); i++) {
        umbra_parameter param = umbra_new_parameter(NULL, NULL, UMBRA_PARAMETER_CONSTANT);
        size_t bytes = 0;
        UMBRA_TRY(umbra_reflect_member(compiler, block->base_type_id, i, &in->signature->arena,
                                       &param.layout));
        spvc_compiler_get_declared_struct_member_size(compiler, type, i, &bytes);
        param.info.type = umbra_layout_type_name(&param.layout, &in->signature->arena);
        param.info.required = is_member_used(compiler, block->id, i);
        param.binding = binding;
        param.bytes = (uint32_t)bytes;
        UMBRA_TRY(add_parameter(in, param.layout.name, param));
    }
    return UMBRA_OK;
}

static umbra_status refuse_resource(reflector *in, spvc_resource_type kind,
                                    const spvc_reflected_resource *resource)
{
    (void)in, (void)kind;
    return UMBRA_UNSUPPORTED("'%s' must be a sampler2D, an image2D, a buffer or a uniform block",
                             resource->name);
}

static umbra_status add_resources(reflector *in)
{
    /* Sampled images come first, because a chained call passes its image as the first argument. */
    static const struct {
        spvc_resource_type kind;
        umbra_status (*add)(reflector *, spvc_resource_type, const spvc_reflected_resource *);
    } kinds[] = {
        {SPVC_RESOURCE_TYPE_SAMPLED_IMAGE, add_image},
        {SPVC_RESOURCE_TYPE_STORAGE_IMAGE, add_image},
        {SPVC_RESOURCE_TYPE_STORAGE_BUFFER, add_buffer},
        {SPVC_RESOURCE_TYPE_UNIFORM_BUFFER, add_block},
        {SPVC_RESOURCE_TYPE_PUSH_CONSTANT, add_block},
        {SPVC_RESOURCE_TYPE_SEPARATE_IMAGE, refuse_resource},
        {SPVC_RESOURCE_TYPE_SEPARATE_SAMPLERS, refuse_resource},
        {SPVC_RESOURCE_TYPE_SUBPASS_INPUT, refuse_resource},
    };
    for (size_t i = 0; i < UMBRA_COUNT(kinds); i++) {
        umbra_resources all = umbra_resources_of(in->module.all, kinds[i].kind);
        for (size_t j = 0; j < all.count; j++)
            UMBRA_TRY(kinds[i].add(in, kinds[i].kind, &all.items[j]));
    }
    return UMBRA_OK;
}

static umbra_status open_module(spvc_context context, const umbra_text *spirv, umbra_module *out)
{
    spvc_parsed_ir ir;
    spvc_set used;
    if (spvc_context_parse_spirv(context, umbra_spirv_words(spirv), spirv->length / 4, &ir) ||
        spvc_context_create_compiler(context, SPVC_BACKEND_NONE, ir,
                                     SPVC_CAPTURE_MODE_TAKE_OWNERSHIP, &out->compiler) ||
        spvc_compiler_create_shader_resources(out->compiler, &out->all) ||
        spvc_compiler_get_active_interface_variables(out->compiler, &used) ||
        spvc_compiler_create_shader_resources_for_active_variables(out->compiler, &out->used, used))
        return UMBRA_UNSUPPORTED("cannot reflect the shader: %s",
                                 spvc_context_get_last_error_string(context));
    return UMBRA_OK;
}

static umbra_status reflect_modules(spvc_context context, umbra_shaders *shaders,
                                    umbra_signature *out)
{
    umbra_module modules[2] = {{0}};
    for (size_t stage = 0; stage < shaders->count; stage++) {
        UMBRA_TRY(open_module(context, &shaders->spirv[stage], &modules[stage]));
        reflector in = {
            .module = modules[stage], .stage = stage, .shaders = shaders, .signature = out};
        umbra_status status = add_resources(&in);
        free(in.places.items);
        UMBRA_TRY(status);
    }
    return shaders->count == 2 ? umbra_reflect_stages(modules, &shaders->interface) : UMBRA_OK;
}

/* A chained call assigns positional values to the arguments in order, and supplies `dst` itself. */
static void put_dst_last(umbra_signature *signature)
{
    for (size_t i = 1; i < signature->info.param_count; i++) {
        umbra_parameter before = signature->params[i - 1];
        if (strcmp(before.info.name, "dst") == 0) {
            signature->params[i - 1] = signature->params[i];
            signature->params[i] = before;
        }
    }
}

/* The file's name, without its folder or extension. */
static const char *name_after(const char *path, umbra_arena *arena)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    return umbra_arena_copy(arena, name, strcspn(name, "."));
}

umbra_status umbra_reflect(const umbra_unit *units, umbra_shaders *shaders, umbra_signature *out)
{
    const char *path = units[shaders->count - 1].files.items[0].path;
    out->info.kind = shaders->count == 1 ? UMBRA_KERNEL_COMPUTE : UMBRA_KERNEL_RENDER;
    out->takes = UMBRA_TAKES_EDGE | UMBRA_TAKES_FILTER;
    out->info.name = name_after(path, &out->arena);
    out->params = umbra_arena_take(&out->arena, UMBRA_MAX_PARAMS * sizeof *out->params);
    spvc_context context;
    if (!out->info.name || !out->params || spvc_context_create(&context) != SPVC_SUCCESS)
        return UMBRA_NO_MEMORY();
    umbra_status status = umbra_about(path, reflect_modules(context, shaders, out));
    spvc_context_destroy(context);
    UMBRA_TRY(status);
    put_dst_last(out);
    for (const umbra_unit *unit = units; unit < units + shaders->count; unit++)
        UMBRA_TRY(umbra_parse_doc(unit, unit->tokens.items, unit->tokens.items + unit->tokens.count,
                                  out));
    return umbra_publish(out, units, shaders->count);
}
