/* Composite kernels that users define with callbacks. */
#include "base/names.h"
#include "base/versioned.h"
#include "graph/layers.h"
#include "runtime/encode.h"
#include "runtime/kernel.h"
#include "runtime/load.h"

#include <string.h>

enum { MOST_DEPTH = 32, PASS_OPTIONS = UMBRA_OPTION_ALPHA + 1 };

typedef struct arguments {
    umbra_arg items[UMBRA_MAX_PARAMS + PASS_OPTIONS];
    size_t count;
    double size[2];
} arguments;

/* Lists the arguments for the user's callbacks. During lowering, they always include `size`. */
static void list_arguments(const umbra_node *node, bool is_lowered, arguments *out)
{
    for (out->count = 0; out->count < umbra_param_count(node); out->count++)
        out->items[out->count] = *umbra_value_at(node, out->count);
    umbra_arg *options = out->items + out->count;
    for (int i = 0; i < PASS_OPTIONS; i++, out->count++)
        options[i] = umbra_forward_option(node, (umbra_option)i);
    out->size[0] = node->width;
    out->size[1] = node->height;
    if (is_lowered && umbra_key_of(node, "size") >= umbra_param_count(node))
        options[UMBRA_OPTION_SIZE] =
            (umbra_arg){"size", UMBRA_ARG_NUMBERS, 2, {.numbers = out->size}};
}

/* Applies a shape from the user's `shape` callback. `type` starts as the one inferred from the
 * inputs. If the user chose another format, that format sets the precision. */
static umbra_status take_shape(const umbra_node *node, umbra_shape given, umbra_type *type)
{
    if (!umbra_format_name(given.format) || !given.width != !given.height)
        return UMBRA_BAD_ARGUMENT(
            "a shape needs a format, and either both a width and a height or neither");
    if (given.layers > node->library->traits.max_stack_layers)
        return UMBRA_UNSUPPORTED("%u layers are past the device's limit of %u", given.layers,
                                 node->library->traits.max_stack_layers);
    bool is_as_suggested = given.format == umbra_lossless_format(type);
    if (!is_as_suggested && given.format != UMBRA_R32F)
        type->precision = umbra_stored_type((umbra_image_shape){.format = given.format}).precision;
    type->meaning = given.is_distance                                ? UMBRA_DISTANCE
                    : is_as_suggested && type->meaning == UMBRA_DATA ? UMBRA_DATA
                                                                     : UMBRA_COLOR;
    type->shape = (umbra_image_shape){given.width, given.height,
                                      umbra_float_format(umbra_formats[given.format].channels),
                                      .layers = given.layers ? umbra_stack_of(given.layers) : 0};
    return UMBRA_OK;
}

static umbra_status take_shapes(umbra_node *node, const umbra_shape *shapes)
{
    const umbra_image suggested = node->results[0];
    bool is_told = node->dst || (node->options[UMBRA_OPTION_SIZE] && !shapes->width);
    for (uint32_t i = 0; i < node->result_count; i++) {
        umbra_image_shape *own = &node->results[i].type.shape;
        node->results[i] = suggested;
        UMBRA_TRY(take_shape(node, shapes[i], &node->results[i].type));
        if (!shapes[i].width != !shapes[0].width)
            return UMBRA_BAD_ARGUMENT(
                "either all of its results must have a size, or none of them");
        if (is_told && !own->width)
            *own = (umbra_image_shape){node->width, node->height, own->format,
                                       .layers = own->layers ? own->layers : node->layers};
    }
    if (!node->dst) {
        node->width = node->results->type.shape.width;
        node->height = node->results->type.shape.height;
        node->layers = node->results->type.shape.layers;
    }
    return UMBRA_OK;
}

static umbra_status infer(umbra_node *node)
{
    const umbra_composite_options *user = &node->program->user;
    umbra_shape shapes[UMBRA_MAX_RESULTS], suggested = umbra_image_get_shape(node->results);
    arguments args;
    suggested.width = node->width;
    suggested.height = node->height;
    suggested.layers = umbra_count_if(node->layers, UMBRA_STACK);
    for (uint32_t i = 0; i < UMBRA_MAX_RESULTS; i++)
        shapes[i] = suggested;
    list_arguments(node, false, &args);
    node->library->context->callbacks++;
    umbra_status status =
        user->shape ? user->shape(args.items, args.count, shapes, user->user) : UMBRA_OK;
    node->library->context->callbacks--;
    return status == UMBRA_OK ? take_shapes(node, shapes) : status;
}

/* Adds a result that the user's code returned to the graph. */
static umbra_status add_result(const umbra_call *call, umbra_command_buffer *cb, uint32_t index,
                               umbra_image **image)
{
    if (!*image && index == 0)
        *image = call->node->dst;
    const umbra_node *maker = *image ? (*image)->node : NULL;
    if (!*image || (*image)->context != cb->job.object.context ||
        (maker && maker->graph && maker->graph != cb->graph.number))
        return UMBRA_BAD_ARGUMENT("it must give an image of this command buffer for each result");
    UMBRA_TRY(umbra_encode_recipe(cb, *image));
    UMBRA_TRY(UMBRA_PUSH(cb->graph.held, umbra_holder_of(*image)));
    umbra_image_retain(*image);
    return umbra_read_as_pixels(&cb->rewriter, maker);
}

static umbra_status plan_result(const umbra_call *call, uint32_t index, umbra_image **image)
{
    umbra_image_shape wanted = call->node->results[index].type.shape;
    umbra_frame frame = {wanted.width ? wanted.width : call->width,
                         wanted.width ? wanted.height : call->height,
                         .layers = wanted.width ? wanted.layers : call->layers};
    UMBRA_TRY(umbra_input_in(call, *image, frame, image));
    umbra_image_shape own = (*image)->type.shape;
    if (own.width != frame.width || own.height != frame.height)
        return UMBRA_BAD_ARGUMENT("it gave %u x %u pixels, where %u x %u were wanted", own.width,
                                  own.height, frame.width, frame.height);
    if (own.layers)
        UMBRA_TRY(umbra_need_layers("its result", *image, frame.layers, "its shape"));
    return index == 0 ? umbra_deliver(call, image) : UMBRA_OK;
}

typedef struct expander {
    umbra_status (*expand)(umbra_command_buffer *cb, const umbra_arg *args, size_t count,
                           umbra_image **results, void *user);
    const umbra_arg *args;
    size_t count;
    void *user;
} expander;

static umbra_status run_users_code(const umbra_call *call, umbra_command_buffer *cb, expander code,
                                   umbra_expansion *out)
{
    if (umbra_is_general(call))
        return UMBRA_UNSUPPORTED("a general plan cannot run a composite's code");
    out->first_entry = cb->graph.entries.count;
    cb->job.object.context->callbacks++;
    umbra_status status = code.expand(cb, code.args, code.count, out->results, code.user);
    cb->job.object.context->callbacks--;
    for (uint32_t i = 0; status == UMBRA_OK && i < call->node->result_count; i++)
        status = add_result(call, cb, i, &out->results[i]);
    out->end_entry = cb->graph.entries.count;
    return status;
}

/* The user's code runs once for each frame. Later calls only lower the entries that it added. */
static umbra_status expand_once(const umbra_call *call, umbra_command_buffer *cb, expander code,
                                umbra_expansion *out)
{
    umbra_key key = {(uintptr_t)call->origin ^ (uint64_t)umbra_layer_count(call->layers) << 48,
                     (uint64_t)call->width << 32 | call->height};
    uint32_t number;
    if (umbra_index_find(&cb->expansion_numbers, key, &number)) {
        *out = cb->expansions.items[number];
        return umbra_lower_entries(cb, out->first_entry, out->end_entry);
    }
    UMBRA_TRY(run_users_code(call, cb, code, out));
    UMBRA_TRY(UMBRA_PUSH(cb->expansions, *out));
    return umbra_index_set(&cb->expansion_numbers, key, (uint32_t)cb->expansions.count - 1);
}

static umbra_status run_expander(const umbra_call *call, expander code, umbra_image **results)
{
    umbra_command_buffer *cb = UMBRA_OWNER(call->lowering, umbra_command_buffer, lowering);
    if (!code.expand)
        return UMBRA_BAD_ARGUMENT("it has no 'expand'");
    if (cb->composite_depth == MOST_DEPTH)
        return UMBRA_UNSUPPORTED("composites are nested more than %d deep", MOST_DEPTH);
    umbra_expansion expansion = {0};
    cb->composite_depth++;
    umbra_status status = expand_once(call, cb, code, &expansion);
    for (uint32_t i = 0; status == UMBRA_OK && i < call->node->result_count; i++) {
        results[i] = expansion.results[i];
        status = plan_result(call, i, &results[i]);
    }
    cb->composite_depth--;
    return status;
}

static umbra_status lower(const umbra_call *call, umbra_image **results)
{
    const umbra_composite_options *user = &call->node->program->user;
    arguments args;
    list_arguments(call->node, true, &args);
    return run_expander(call, (expander){user->expand, args.items, args.count, user->user},
                        results);
}

umbra_status umbra_kernel_create_composite(umbra_context *context,
                                           const umbra_composite_options *options,
                                           umbra_kernel **out)
{
    static const umbra_kernel_class class = {.infer = infer, .lower = lower, .is_users = true};
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_TRY(umbra_check_open(context));
    umbra_composite_options chosen;
    UMBRA_TRY(umbra_struct_read(&chosen, sizeof chosen, options));
    if (chosen.param_count)
        UMBRA_REQUIRE(chosen.params);
    umbra_program *program;
    UMBRA_TRY(umbra_program_declare(&chosen, &class, &program));
    UMBRA_TRY(umbra_kernel_adopt(context, program, out));
    program->user.release = chosen.release;
    return UMBRA_OK;
}

typedef struct deferred {
    umbra_payload payload;
    umbra_deferred_options options;
    umbra_shape shapes[UMBRA_MAX_RESULTS];
    char name[];
} deferred;

static void free_deferred(umbra_object *object)
{
    const umbra_deferred_options *options = &((deferred *)object)->options;
    if (options->release)
        options->release(options->user);
}

static umbra_status infer_deferred(umbra_node *node)
{
    const deferred *call = (const deferred *)node->payload;
    umbra_type *type = &node->results->type;
    type->shape.format = umbra_format_is_field(call->shapes->format) ? UMBRA_R32F : UMBRA_RGBA32F;
    for (size_t i = 0; i < node->given[0]->count; i++)
        type->precision |= node->given[0]->as.items[i].as.image->type.precision;
    node->result_count = (uint32_t)call->options.result_count;
    return take_shapes(node, call->shapes);
}

static umbra_status lower_deferred(const umbra_call *call, umbra_image **results)
{
    const umbra_deferred_options *options = &((const deferred *)call->node->payload)->options;
    return run_expander(call,
                        (expander){options->expand,
                                   UMBRA_ARGS(umbra_dst_arg(call->node->dst),
                                              UMBRA_NUMBERS("size", call->width, call->height)),
                                   options->user},
                        results);
}

static umbra_status make_deferred(umbra_context *context, deferred *call, umbra_arg *inputs,
                                  umbra_image **out)
{
    static const umbra_param params[] = {{.name = "inputs"}};
    static const umbra_composite_options declared = {.params = params, .param_count = 1};
    static const umbra_kernel_class class = {.infer = infer_deferred,
                                             .lower = lower_deferred,
                                             .layering = UMBRA_CHECKS_OWN_LAYOUT,
                                             .is_users = true};
    size_t count = call->options.input_count;
    for (size_t i = 0; i < count; i++)
        inputs[i] = UMBRA_IMAGE(NULL, call->options.inputs[i]);
    umbra_request request = {&context->library,
                             .args =
                                 &(umbra_arg){"inputs", UMBRA_ARG_ITEMS, count, {.items = inputs}},
                             .count = 1, .payload = &call->payload};
    UMBRA_TRY(umbra_program_of_class(context, &declared, &class, &request.program));
    return umbra_about(call->name, umbra_make_recipe(request, NULL, out));
}

umbra_status umbra_recipe_defer(umbra_context *context, const umbra_deferred_options *options,
                                umbra_image **out)
{
    static const umbra_object_class class = {.free = free_deferred};
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_TRY(umbra_check_open(context));
    umbra_deferred_options chosen;
    UMBRA_TRY(umbra_struct_read(&chosen, sizeof chosen, options));
    UMBRA_REQUIRE(chosen.shapes);
    if (chosen.input_count)
        UMBRA_REQUIRE(chosen.inputs);
    if (chosen.result_count < 1 || chosen.result_count > UMBRA_MAX_RESULTS)
        return UMBRA_UNSUPPORTED("a composite gives 1 to %d results", UMBRA_MAX_RESULTS);
    const char *name = chosen.name ? chosen.name : "composite";
    deferred *call = umbra_object_create(context, sizeof *call + strlen(name) + 1, &class);
    umbra_arg *inputs = calloc(chosen.input_count + 1, sizeof *inputs);
    umbra_status status = call && inputs ? UMBRA_OK : UMBRA_NO_MEMORY();
    if (status == UMBRA_OK) {
        call->payload.name = memcpy(call->name, name, strlen(name) + 1);
        call->options = chosen;
        memcpy(call->shapes, chosen.shapes, chosen.result_count * sizeof *call->shapes);
        status = make_deferred(context, call, inputs, out);
        call->options.release = status == UMBRA_OK ? chosen.release : NULL;
    }
    umbra_object_release(call);
    free(inputs);
    return status;
}

umbra_image *umbra_image_result_at(umbra_image *image, size_t index)
{
    return image && image->node && index < image->node->result_count ? &image->node->results[index]
                                                                     : NULL;
}

umbra_image *umbra_image_result(umbra_image *image, const char *name)
{
    const umbra_program *program = image && name && image->node ? image->node->program : NULL;
    const char *const *names = program ? program->signature.info.results : NULL;
    return names ? umbra_image_result_at(image, (size_t)umbra_names_find(names, name)) : NULL;
}

umbra_status umbra_fail(umbra_status status, const char *message)
{
    return UMBRA_FAIL(status, "%s", message ? message : "");
}
