#include "lower/lower.h"

#include "graph/infer.h"
#include "graph/variant.h"

/* A statistic is the same in every frame, so it is lowered once, as one pixel. */
static bool is_reduced_to_one_pixel(const umbra_node *node)
{
    return node->program->class->reduction && node->results->type.is_constant;
}

/* A sized node does not depend on the reader's frame, so its instance has an empty frame. */
static umbra_instance instance_of(const umbra_lowering *lowering, const umbra_node *node,
                                  umbra_frame frame)
{
    node = umbra_graph_resolve(lowering->graph, node);
    if (!umbra_is_unsized(node))
        return (umbra_instance){.node = node};
    if (is_reduced_to_one_pixel(node))
        return (umbra_instance){node, {1, 1, .layers = node->layers}};
    frame.layers = node->layers     ? node->layers
                   : frame.position ? frame.position->type.shape.layers
                                    : frame.layers;
    frame.position = umbra_is_endless(node) ? frame.position : NULL;
    return (umbra_instance){node, frame};
}

/* An address has at most 48 bits, which leaves room for the count of layers. */
static umbra_key key_of(umbra_instance of)
{
    umbra_frame frame = of.frame;
    uint64_t size = (uint64_t)frame.width << 33 | (uint64_t)frame.height << 2 | 1;
    return (umbra_key){(uintptr_t)of.node ^ umbra_layout_of(frame.layers) ^
                           (uint64_t)umbra_layer_count(frame.layers) << 48,
                       frame.position ? (uint64_t)umbra_planned(frame.position)->storage << 2 | 2
                                      : size};
}

static umbra_key pin_key(const umbra_node *node, const umbra_image *stored)
{
    return (umbra_key){(uintptr_t)node, (uintptr_t)stored};
}

/* Returns the results that were recorded under `key`, or NULL if there are none yet. */
static umbra_image **find(const umbra_lowering *lowering, umbra_key key)
{
    uint32_t first = UMBRA_NONE;
    umbra_index_find(&lowering->done, key, &first);
    return first == UMBRA_NONE ? NULL : lowering->results.items + first;
}

/* The allocations that can fail come first, so that a retry never adds a node's passes twice. */
static umbra_status lower_instance(void *user, umbra_instance of)
{
    umbra_lowering *lowering = user;
    umbra_node node = *of.node;
    if (of.frame.width) {
        node.width = of.frame.width;
        node.height = of.frame.height;
        node.layers = of.frame.layers;
    }
    umbra_call call = {&node,
                       node.width,
                       node.height,
                       node.layers,
                       of.frame.position,
                       .lowering = lowering,
                       .origin = of.node};
    umbra_image *results[UMBRA_MAX_RESULTS] = {0};
    uint32_t first = (uint32_t)lowering->results.count;
    if (node.dst)
        UMBRA_TRY(umbra_plan_stored(&lowering->recording, node.dst, &call.dst));
    UMBRA_TRY(umbra_index_set(&lowering->done, key_of(of), UMBRA_NONE));
    UMBRA_TRY(UMBRA_RESERVE(lowering->results, node.result_count));
    lowering->results.count += node.result_count;
    lowering->recording.reads_light |= umbra_gives_light(&node);
    UMBRA_TRY(umbra_about(umbra_node_name(&node), umbra_lower_call(&call, results)));
    for (uint32_t i = 0; i < node.result_count; i++)
        lowering->results.items[first + i] = results[i];
    return umbra_index_set(&lowering->done, key_of(of), first);
}

/* Whether the node reads an unsized input in the node's own frame. Users' composites and compute or
 * render kernels choose the frame themselves. */
static bool reads_in_own_frame(const umbra_node *node, const umbra_input *input, umbra_frame frame)
{
    const umbra_parameter *param = umbra_param_at(node, input->key);
    return frame.width && !node->program->class->sizes_inputs && !param->scale.is_declared &&
           !(frame.layers && node->program->shaders.count);
}

static bool is_missing(void *user, umbra_instance reader, const umbra_input *input,
                       umbra_instance *next)
{
    const umbra_node *node = reader.node;
    umbra_frame frame = reader.frame.width
                            ? reader.frame
                            : (umbra_frame){node->width, node->height, .layers = node->layers};
    if (!next->node)
        return false;
    *next = instance_of(user, next->node, frame);
    return (!umbra_is_unsized(next->node) || is_reduced_to_one_pixel(next->node) ||
            reads_in_own_frame(node, input, frame)) &&
           !find(user, key_of(*next));
}

static umbra_status instantiate(umbra_lowering *lowering, umbra_instance wanted)
{
    return find(lowering, key_of(wanted))
               ? UMBRA_OK
               : umbra_walk(wanted, (umbra_walker){is_missing, lower_instance, lowering});
}

/* A node must see its stored images as they were at its position in the command buffer, even if it
 * is lowered much later. */
static umbra_status pin_inputs(umbra_lowering *lowering, const umbra_node *node)
{
    for (uint32_t i = 0; i < node->input_count; i++) {
        umbra_image *stored = node->inputs[i].image, *pin;
        if (stored->kind != UMBRA_STORED || find(lowering, pin_key(node, stored)))
            continue;
        UMBRA_TRY(umbra_plan_stored(&lowering->recording, stored, &pin));
        UMBRA_TRY(umbra_pin(&lowering->recording, &pin));
        UMBRA_TRY(UMBRA_PUSH(lowering->results, pin));
        UMBRA_TRY(umbra_index_set(&lowering->done, pin_key(node, stored),
                                  (uint32_t)lowering->results.count - 1));
    }
    return UMBRA_OK;
}

umbra_status umbra_lower_entry(umbra_lowering *lowering, umbra_entry entry)
{
    const umbra_node *node = umbra_graph_resolve(lowering->graph, entry.node);
    if (entry.is_refused || (entry.is_lazy && !entry.reads_stored && node == entry.node))
        return UMBRA_OK;
    if (node->has_effects ||
        !(entry.is_lazy || umbra_is_unsized(node) || node->program->class->is_source))
        return instantiate(lowering, instance_of(lowering, node, (umbra_frame){0}));
    UMBRA_TRY(pin_inputs(lowering, entry.node));
    return pin_inputs(lowering, node);
}

void umbra_lowering_free(umbra_lowering *lowering)
{
    umbra_recording_free(&lowering->recording);
    for (size_t i = 0; i < lowering->unbuilt.count; i++)
        umbra_program_release(lowering->unbuilt.items[i]);
    UMBRA_FREE_ARRAY(lowering->unbuilt);
    umbra_index_free(&lowering->done);
    UMBRA_FREE_ARRAY(lowering->results);
}

static umbra_status plan_stored_input(const umbra_call *call, umbra_image *stored,
                                      umbra_image **out)
{
    const umbra_node *origin = call->origin;
    umbra_image **pin = find(call->lowering, pin_key(origin, stored));
    umbra_note_read(umbra_recording_of(call), &stored->type);
    if (pin)
        *out = *pin;
    else
        UMBRA_TRY(umbra_plan_stored(umbra_recording_of(call), stored, out));
    (*out)->type.meaning = stored->type.meaning;
    for (uint32_t i = 0; i < UMBRA_MIN(origin->input_count, UMBRA_MAX_PARAMS); i++)
        if (origin->inputs[i].image == stored)
            (*out)->type.meaning = origin->inputs[i].meaning;
    return UMBRA_OK;
}

umbra_status umbra_input_in(const umbra_call *call, umbra_image *input, umbra_frame frame,
                            umbra_image **out)
{
    *out = input;
    if (input->kind == UMBRA_STORED)
        UMBRA_TRY(plan_stored_input(call, input, out));
    if (input->node) {
        umbra_instance wanted = instance_of(call->lowering, input->node, frame);
        UMBRA_TRY(instantiate(call->lowering, wanted));
        *out = find(call->lowering, key_of(wanted))[input - input->node->results];
        if (is_reduced_to_one_pixel(wanted.node))
            return umbra_spread(call, frame, out);
        if (wanted.frame.position)
            return UMBRA_OK;
    }
    if (!frame.position)
        return UMBRA_OK;
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "geometry/parts/resample.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), UMBRA_IMAGE("position", frame.position),
                   UMBRA_TEXT("edge", "clear"), UMBRA_NUMBERS("size", frame.width, frame.height)),
        out);
}

/* Stands in for a compute kernel that is not built yet, with a pass that may read and write all of
 * its arguments. The passes around it compile to the same shaders as they will around the real
 * kernel. */
static umbra_status add_placeholder(const umbra_call *call, umbra_request request)
{
    umbra_recording *recording = umbra_recording_of(call);
    umbra_operand operands[UMBRA_MAX_BINDINGS];
    size_t count = 0;
    for (const umbra_arg *arg = request.args; arg < request.args + request.count; arg++) {
        if (arg->type == UMBRA_ARG_BUFFER) {
            UMBRA_TRY(umbra_record_buffer(recording, arg->as.buffer, UMBRA_OPERAND_UPDATE,
                                          &operands[count++]));
        } else if (arg->type == UMBRA_ARG_IMAGE && arg->as.image->kind == UMBRA_PLANNED) {
            uint32_t storage = umbra_planned(arg->as.image)->storage;
            bool is_transient =
                recording->plan.storages.items[storage].kind == UMBRA_STORAGE_TRANSIENT;
            operands[count++] = (umbra_operand){
                .kind = is_transient ? UMBRA_OPERAND_READ : UMBRA_OPERAND_UPDATE, .index = storage};
        }
    }
    UMBRA_TRY(UMBRA_PUSH(call->lowering->unbuilt, request.program));
    umbra_program_retain(request.program);
    return umbra_plan_add_pass(&recording->plan, UMBRA_PASS_CLEAR, UMBRA_NONE, operands, count);
}

umbra_status umbra_lower_program(const umbra_call *call, umbra_program *program,
                                 const umbra_helper *helper, const umbra_arg *args, size_t count,
                                 umbra_image **out)
{
    umbra_draft draft;
    umbra_node *node = &draft.node;
    umbra_image *results[UMBRA_MAX_RESULTS] = {0};
    umbra_request request = {call->node->library, program, args, count, .is_helper = true};
    UMBRA_TRY(umbra_choose_variant(&request));
    if (umbra_program_await(request.program, false) != UMBRA_OK && !out)
        return add_placeholder(call, request);
    UMBRA_TRY(umbra_program_await(request.program, true));
    UMBRA_TRY(umbra_check_variant(request, &draft));
    node->reads_large_file = call->node->reads_large_file;
    node->layers = helper->is_evaluated && call->layers ? call->layers : node->layers;
    umbra_program_retain(node->program);
    umbra_status status =
        umbra_lower_call(&(umbra_call){node, node->width, node->height, node->layers,
                                       helper->is_evaluated ? call->position : NULL, node->dst,
                                       call->lowering, call->origin, helper->footprint,
                                       helper->last_footprint, helper->is_alternative},
                         results);
    umbra_program_release(node->program);
    for (uint32_t i = 0; out && status == UMBRA_OK && i < node->result_count; i++)
        out[i] = results[i];
    return status;
}

umbra_status umbra_lower_helper(const umbra_call *call, const umbra_helper *helper,
                                const umbra_arg *args, size_t count, umbra_image **out)
{
    const umbra_library *library = call->node->library;
    umbra_program *program;
    UMBRA_TRY(library->find(library->context, helper->path, helper->prologue, &program));
    return umbra_lower_program(call, program, helper, args, count, out);
}

umbra_status umbra_assign(const umbra_call *call, umbra_image *dst, umbra_image **image)
{
    return umbra_lower_helper(call, &(umbra_helper){.path = "parts/assign.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("src", *image), umbra_dst_arg(dst)), image);
}

umbra_status umbra_convert(const umbra_call *call, umbra_format format, bool mipmapped,
                           umbra_image **image)
{
    umbra_image_shape shape = (*image)->type.shape;
    shape.format = format;
    shape.mips = mipmapped ? umbra_most_mips(shape) : 0;
    umbra_image *scratch;
    UMBRA_TRY(umbra_scratch(call, shape, &scratch));
    UMBRA_TRY(umbra_assign(call, scratch, image));
    umbra_operand levels = {.kind = UMBRA_OPERAND_UPDATE, .index = umbra_planned(scratch)->storage};
    return mipmapped
               ? umbra_record_pass(umbra_recording_of(call), UMBRA_PASS_MIPMAP, NULL, &levels, 1, 0)
               : UMBRA_OK;
}

umbra_status umbra_spread(const umbra_call *call, umbra_frame frame, umbra_image **image)
{
    umbra_call framed = *call;
    framed.position = NULL;
    framed.layers = (*image)->type.shape.layers ? (*image)->type.shape.layers : frame.layers;
    if (frame.width == 1 && frame.height == 1 && framed.layers == (*image)->type.shape.layers)
        return UMBRA_OK;
    return umbra_lower_helper(
        &framed, &(umbra_helper){.path = "parts/spread.glsl", .is_evaluated = true},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_NUMBERS("size", frame.width, frame.height)),
        image);
}
