/* Lowers a node of a compute or render kernel to one pass. */
#include "graph/layers.h"
#include "lower/blit.h"
#include "lower/classes.h"
#include "lower/draw_target.h"

typedef struct texture {
    umbra_image *image;
    int edge, filter;
} texture;

/* Takes an image, or {image, edge = ..., filter = ...}. */
static umbra_status read_texture(const umbra_node *node, const char *name, const umbra_arg *arg,
                                 texture *out)
{
    static const char *const keys[] = {"edge", "filter", NULL};
    const umbra_arg *found[2] = {NULL, NULL};
    *out = (texture){NULL, (int)node->edge,
                     node->options[UMBRA_OPTION_FILTER] ? (int)node->filter : -1};
    if (arg->type == UMBRA_ARG_ITEMS && arg->count && !arg->as.items[0].name) {
        UMBRA_TRY(
            umbra_about(name, umbra_match_args(keys, arg->as.items + 1, arg->count - 1, found)));
        arg = arg->as.items;
    }
    if (found[0])
        UMBRA_TRY(umbra_read_choice("edge", found[0], umbra_edge_names, &out->edge));
    if (found[1])
        UMBRA_TRY(umbra_read_choice("filter", found[1], umbra_filter_names, &out->filter));
    UMBRA_TRY(umbra_read_image(name, arg, &out->image));
    if (out->filter == UMBRA_FILTER_MIPMAP && !out->image->type.shape.mips &&
        !node->library->traits.can_render)
        return UMBRA_UNSUPPORTED("the device's queue cannot make mipmaps");
    return UMBRA_OK;
}

static umbra_format declared_format(const umbra_parameter *param)
{
    return param->format < 0 ? UMBRA_RGBA32F : (umbra_format)param->format;
}

static umbra_status check_omitted_dst(umbra_node *node, const umbra_parameter *param)
{
    static const char *const needs[] = {[UMBRA_VOLUME] = "a `size` of {width, height, depth}",
                                        [UMBRA_CUBE_MAP] = "a `size` of a square face",
                                        [UMBRA_STACK] = "a count of `layers`"};
    umbra_image_layout layout = param->image_layout;
    bool repeats = layout == UMBRA_FLAT && umbra_runs_layer_by_layer(node);
    if (layout == UMBRA_CUBE_MAP || (layout == UMBRA_FLAT && !repeats))
        node->layers = layout == UMBRA_CUBE_MAP ? UMBRA_CUBE : 0;
    if (node->width && !repeats &&
        (umbra_layout_of(node->layers) != layout ||
         (layout == UMBRA_CUBE_MAP && node->width != node->height)))
        return UMBRA_BAD_ARGUMENT("'%s' needs %s", param->info.name, needs[layout]);
    node->gives_image = true;
    node->target = NULL;
    node->results->type.shape.format =
        umbra_float_format(umbra_formats[declared_format(param)].channels);
    return UMBRA_OK;
}

static umbra_status check_storage_image(umbra_node *node, const umbra_parameter *param,
                                        const umbra_arg *arg)
{
    const char *name = param->info.name;
    umbra_image *image;
    if (arg->type == UMBRA_ARG_NONE)
        return check_omitted_dst(node, param);
    UMBRA_TRY((param->writes ? umbra_read_target : umbra_read_image)(name, arg, &image));
    if (param->writes && image == node->dst && node->program->shaders.count == 2)
        return UMBRA_BAD_ARGUMENT("'%s' is also 'dst', so it must be declared readonly", name);
    if (param->format >= 0 && image->kind != UMBRA_RESULT &&
        image->type.shape.format != declared_format(param))
        return UMBRA_BAD_ARGUMENT("'%s' is declared %s in the shader, got an image of format %s "
                                  "(a `writeonly` image with no format takes any)",
                                  name, umbra_format_name(declared_format(param)),
                                  umbra_format_name(image->type.shape.format));
    if (param->writes && !node->gives_image && !node->target && !node->buffer)
        node->target = image;
    return UMBRA_OK;
}

static umbra_status check_buffer(umbra_node *node, const umbra_parameter *param,
                                 const umbra_arg *arg)
{
    umbra_buffer *buffer;
    uint32_t most = node->library->traits.max_storage_bytes;
    UMBRA_TRY(umbra_read_buffer(param->info.name, arg, &buffer));
    if (buffer->bytes < param->bytes)
        return UMBRA_BAD_ARGUMENT("'%s' must have at least %u bytes, got %zu", param->info.name,
                                  param->bytes, buffer->bytes);
    if (buffer->bytes > most)
        return UMBRA_UNSUPPORTED(
            "'%s' has %zu bytes, past the device's limit of %u for one binding", param->info.name,
            buffer->bytes, most);
    if (param->writes && !node->target && !node->buffer)
        node->buffer = buffer;
    return UMBRA_OK;
}

/* Returns an argument or its default, with a choice converted to its index. */
static umbra_status value_of(const umbra_node *node, size_t index, umbra_arg *out)
{
    const umbra_parameter *param = &node->program->signature.params[index];
    int choice;
    *out = *umbra_value_at(node, index);
    if (param->kind != UMBRA_PARAMETER_CHOICE || out->type == UMBRA_ARG_NONE)
        return UMBRA_OK;
    UMBRA_TRY(umbra_read_choice(param->info.name, out, param->info.choices, &choice));
    *out = UMBRA_NUMBER(NULL, choice);
    return UMBRA_OK;
}

static umbra_status check_parameter(umbra_node *node, const umbra_parameter *param,
                                    const umbra_arg *arg)
{
    if (param->binding == UMBRA_NO_BINDING)
        return UMBRA_OK;
    node->has_effects |= param->writes && arg->type != UMBRA_ARG_NONE;
    switch (param->kind) {
    case UMBRA_PARAMETER_SAMPLED: return read_texture(node, param->info.name, arg, &(texture){0});
    case UMBRA_PARAMETER_STORAGE_IMAGE: return check_storage_image(node, param, arg);
    case UMBRA_PARAMETER_BUFFER: return check_buffer(node, param, arg);
    default: return arg->type == UMBRA_ARG_NONE ? UMBRA_OK : umbra_pack(param, arg, NULL);
    }
}

/* The result is `dst` if the kernel has one, whether or not it was given. Otherwise it is the first
 * image or buffer that the kernel writes. */
static umbra_status infer(umbra_node *node)
{
    const umbra_signature *signature = &node->program->signature;
    node->gives_image = signature->info.kind == UMBRA_KERNEL_RENDER;
    node->results->type.shape.format = UMBRA_RGBA32F;
    for (size_t i = 0; i < signature->info.param_count; i++) {
        umbra_arg value;
        UMBRA_TRY(value_of(node, i, &value));
        for (const umbra_parameter *param = &signature->params[i]; param; param = param->twin)
            UMBRA_TRY(check_parameter(node, param, &value));
    }
    if (node->target) {
        node->gives_image = true;
        node->results->type.shape.format =
            umbra_float_format(umbra_formats[node->target->type.shape.format].channels);
        node->width = node->target->type.shape.width;
        node->height = node->target->type.shape.height;
        node->layers = node->target->type.shape.layers;
    }
    node->buffer = node->gives_image ? NULL : node->buffer;
    for (size_t i = 0; i < signature->info.param_count; i++) {
        const umbra_image *image = umbra_image_in(node->given[i]);
        const umbra_parameter *param = &signature->params[i];
        if (image && !umbra_is_sized(image) && !node->gives_image)
            UMBRA_TRY(umbra_need_size(node));
        /* This check has to wait until here, because the written image decides whether the kernel
         * runs once for each layer. */
        if (image && image->type.shape.layers && !umbra_runs_layer_by_layer(node))
            UMBRA_TRY(umbra_need_layout(param->info.name, image, param->image_layout));
    }
    return umbra_read_start(node, &(umbra_start){0});
}

typedef struct binder {
    const umbra_call *call;
    umbra_recording *recording;
    umbra_operand operands[UMBRA_AT_BINDINGS + UMBRA_MAX_BINDINGS];
    umbra_image *result;
    /* The name of an image with emulated filtering, and of one with nearest filtering; or NULL. */
    const char *by_hand, *nearest;
} binder;

/* Whether the pass also writes this image or buffer, so that reading it needs a copy. */
static bool is_written(const umbra_node *node, const void *resource)
{
    const umbra_signature *signature = &node->program->signature;
    for (size_t i = 0; i < signature->info.param_count; i++) {
        const umbra_arg *arg = node->given[i];
        if (arg && signature->params[i].writes &&
            (arg->type == UMBRA_ARG_IMAGE
                 ? arg->as.image == resource
                 : arg->type == UMBRA_ARG_BUFFER && arg->as.buffer == resource))
            return true;
    }
    return resource == node->target;
}

static bool is_overwritten(const binder *in, const umbra_image *planned)
{
    const umbra_stored_image *stored = umbra_planned(planned)->stored;
    return stored && is_written(in->call->node, &stored->image);
}

/* An unsized value gets the pass's layers only if the shader declares it as a layered image. */
static umbra_status input_for(const umbra_call *call, const umbra_parameter *param,
                              umbra_image *input, umbra_image **out)
{
    uint32_t layers = param->image_layout == UMBRA_FLAT ? 0 : call->layers;
    UMBRA_TRY(umbra_input_in(call, input,
                             (umbra_frame){call->width, call->height, .layers = layers}, out));
    return umbra_need_layout(param->info.name, *out, param->image_layout);
}

/* `wanted` is -1 if the call gives no filter. */
static umbra_status choose_filter(binder *in, const umbra_parameter *param,
                                  const umbra_image *image, int wanted, umbra_operand *out)
{
    const umbra_program *program = in->call->node->program;
    out->filter = (uint8_t)(wanted >= 0              ? wanted
                            : image->type.shape.mips ? UMBRA_FILTER_MIPMAP
                                                     : UMBRA_FILTER_LINEAR);
    if (out->filter == UMBRA_FILTER_NEAREST)
        in->nearest = param->info.name;
    else if (!in->call->node->library->traits.formats[image->type.shape.format].filters)
        out->filter = program->filters ? UMBRA_FILTER_BY_HAND : UMBRA_FILTER_NEAREST;
    if (out->filter == UMBRA_FILTER_BY_HAND) {
        in->by_hand = param->info.name;
        if (image->type.shape.mips || !program->can_filter_by_hand)
            return UMBRA_UNSUPPORTED(
                "the device cannot filter '%s', which is %s: give it as rgba16f", param->info.name,
                umbra_format_name(image->type.shape.format));
    }
    /* Emulated filtering applies to all of a shader's samplers, so none of them can be nearest. */
    if (in->by_hand && in->nearest)
        return UMBRA_UNSUPPORTED("the device cannot filter '%s' in a pass that reads '%s' as "
                                 "nearest: give the first as rgba16f",
                                 in->by_hand, in->nearest);
    return UMBRA_OK;
}

static umbra_status bind_texture(binder *in, const umbra_parameter *param, const umbra_arg *arg,
                                 umbra_operand *out)
{
    texture read;
    umbra_image *image;
    UMBRA_TRY(read_texture(in->call->node, param->info.name, arg, &read));
    UMBRA_TRY(input_for(in->call, param, read.image, &image));
    umbra_format_traits can = in->call->node->library->traits.formats[image->type.shape.format];
    if (read.filter == UMBRA_FILTER_MIPMAP && !image->type.shape.mips)
        UMBRA_TRY(umbra_convert(in->call,
                                can.filters && can.blits ? image->type.shape.format : UMBRA_RGBA16F,
                                true, &image));
    else if (!can.filters && read.filter != UMBRA_FILTER_NEAREST &&
             in->call->node->program->filters && param->image_layout != UMBRA_FLAT &&
             !image->type.shape.mips)
        UMBRA_TRY(umbra_convert(in->call, UMBRA_RGBA16F, false, &image));
    else if (is_overwritten(in, image))
        UMBRA_TRY(umbra_snapshot(in->recording, &image));
    UMBRA_TRY(umbra_record_image(in->recording, image, UMBRA_OPERAND_READ, out));
    out->edge = (uint8_t)read.edge;
    return choose_filter(in, param, image, read.filter, out);
}

/* A shader need not write every pixel, so the result is cleared. Otherwise it could show another
 * pass's pixels. */
static umbra_status make_blank_result(binder *in, umbra_format format)
{
    umbra_operand blank;
    umbra_image_shape shape = {in->call->width, in->call->height, format,
                               .layers = in->call->layers};
    UMBRA_TRY(umbra_plan_transient(in->recording, UMBRA_STORAGE_SCRATCH, shape, &in->result));
    UMBRA_TRY(umbra_record_image(in->recording, in->result, UMBRA_OPERAND_REPLACE, &blank));
    return umbra_record_pass(in->recording, UMBRA_PASS_CLEAR, NULL, &blank, 1, 0);
}

static umbra_status bind_storage_image(binder *in, const umbra_parameter *param,
                                       const umbra_arg *arg, umbra_operand *out)
{
    umbra_image *image;
    if (arg->type == UMBRA_ARG_NONE) {
        UMBRA_TRY(make_blank_result(in, declared_format(param)));
        return umbra_record_image(in->recording, in->result, UMBRA_OPERAND_UPDATE, out);
    }
    UMBRA_TRY(param->writes && arg->as.image->kind == UMBRA_STORED
                  ? umbra_plan_stored(in->recording, arg->as.image, &image)
                  : input_for(in->call, param, arg->as.image, &image));
    if (arg->as.image == in->call->node->target)
        in->result = image;
    if (arg->as.image->kind == UMBRA_RESULT)
        UMBRA_TRY(umbra_convert(in->call, declared_format(param), false, &image));
    else if (!param->writes && is_overwritten(in, image))
        UMBRA_TRY(umbra_snapshot(in->recording, &image));
    return umbra_record_image(in->recording, image,
                              param->writes ? UMBRA_OPERAND_UPDATE : UMBRA_OPERAND_READ, out);
}

static umbra_status bind_buffer(binder *in, umbra_buffer *buffer, bool writes, umbra_operand *out)
{
    if (!buffer)
        return UMBRA_OK;
    if (!writes && is_written(in->call->node, buffer))
        UMBRA_TRY(umbra_snapshot_buffer(in->call, &buffer));
    return umbra_record_buffer(in->recording, buffer,
                               writes ? UMBRA_OPERAND_UPDATE : UMBRA_OPERAND_READ, out);
}

static umbra_status bind_parameter(binder *in, const umbra_parameter *param, const umbra_arg *arg)
{
    if (param->binding == UMBRA_NO_BINDING)
        return UMBRA_OK;
    umbra_operand *operand =
        &in->operands[param->binding == UMBRA_PUSH_BINDING ? UMBRA_AT_PUSH
                                                           : UMBRA_AT_BINDINGS + param->binding];
    switch (param->kind) {
    case UMBRA_PARAMETER_SAMPLED: return bind_texture(in, param, arg, operand);
    case UMBRA_PARAMETER_STORAGE_IMAGE: return bind_storage_image(in, param, arg, operand);
    case UMBRA_PARAMETER_BUFFER: return bind_buffer(in, arg->as.buffer, param->writes, operand);
    default:
        return arg->type == UMBRA_ARG_NONE
                   ? UMBRA_OK
                   : umbra_pack(param, arg, umbra_constant_of(in->recording, operand));
    }
}

static umbra_status bind_parameters(binder *in)
{
    const umbra_program *program = in->call->node->program;
    const umbra_interface *interface = &program->shaders.interface;
    UMBRA_TRY(umbra_record_constant(in->recording, NULL, interface->push_bytes,
                                    &in->operands[UMBRA_AT_PUSH]));
    for (uint32_t i = 0; i < interface->binding_count; i++)
        if (interface->bindings[i] == UMBRA_BIND_UNIFORMS)
            UMBRA_TRY(umbra_record_constant(in->recording, NULL, program->shaders.block_bytes[i],
                                            &in->operands[UMBRA_AT_BINDINGS + i]));
    for (size_t i = 0; i < program->signature.info.param_count; i++) {
        umbra_arg value;
        UMBRA_TRY(value_of(in->call->node, i, &value));
        for (const umbra_parameter *param = &program->signature.params[i]; param;
             param = param->twin)
            UMBRA_TRY(bind_parameter(in, param, &value));
    }
    return UMBRA_OK;
}

/* The shader's loop counts are unknown, so each instruction is counted several times. */
static double cost_of(const umbra_node *node, const umbra_launch *launch)
{
    const uint32_t *group = node->program->signature.group, *counts = launch->counts;
    double threads =
        node->program->signature.info.kind == UMBRA_KERNEL_RENDER
            ? (double)node->width * node->height + (double)counts[0] * counts[1]
            : (double)counts[0] * counts[1] * counts[2] * group[0] * group[1] * group[2];
    return threads * (UMBRA_COST_OF_A_PIXEL + 4.0 * node->program->instructions);
}

static umbra_status lower(const umbra_call *call, umbra_image **out)
{
    binder in = {.call = call, .recording = umbra_recording_of(call)};
    bool draws = call->node->program->signature.info.kind == UMBRA_KERNEL_RENDER;
    umbra_start start;
    umbra_draw_target target;
    UMBRA_TRY(umbra_read_start(call->node, &start));
    UMBRA_TRY(bind_parameters(&in));
    UMBRA_TRY(bind_buffer(&in, start.indirect, false, &in.operands[UMBRA_AT_INDIRECT]));
    UMBRA_TRY(bind_buffer(&in, start.vertices, false, &in.operands[UMBRA_AT_VERTICES]));
    if (draws) {
        UMBRA_TRY(umbra_begin_draw(call, &start, &target));
        UMBRA_TRY(
            umbra_record_image(in.recording, target.image,
                               start.launch.clears ? UMBRA_OPERAND_REPLACE : UMBRA_OPERAND_UPDATE,
                               &in.operands[UMBRA_AT_TARGET]));
    }
    UMBRA_TRY(umbra_record_constant(in.recording, &start.launch, sizeof start.launch,
                                    &in.operands[UMBRA_AT_LAUNCH]));
    UMBRA_TRY(umbra_record_pass(
        in.recording, draws ? UMBRA_PASS_RENDER : UMBRA_PASS_COMPUTE, call->node->program,
        in.operands, UMBRA_AT_BINDINGS + call->node->program->shaders.interface.binding_count,
        cost_of(call->node, &start.launch)));
    if (draws)
        UMBRA_TRY(umbra_end_draw(call, &target, &in.result));
    if (in.result)
        in.result->type.meaning = call->node->results->type.meaning;
    *out = in.result;
    return UMBRA_OK;
}

const umbra_kernel_class umbra_shader_class = {.infer = infer, .lower = lower};
