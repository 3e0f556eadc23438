/* Takes a command buffer's nodes through the rewrites and lowering. */
#include "runtime/command_buffer.h"

/* Users' composites may add more entries while this loop runs. */
static umbra_status lower_from(umbra_command_buffer *cb, size_t *next)
{
    for (; *next < cb->graph.entries.count; ++*next)
        UMBRA_TRY(umbra_lower_entry(&cb->lowering, cb->graph.entries.items[*next]));
    return UMBRA_OK;
}

umbra_status umbra_lower_entries(umbra_command_buffer *cb, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++)
        UMBRA_TRY(umbra_lower_entry(&cb->lowering, cb->graph.entries.items[i]));
    return UMBRA_OK;
}

/* Updates the types of the stored images that a node writes, for the nodes that are encoded
 * later. */
static void note_writes(const umbra_node *node)
{
    for (size_t i = 0; node->program->shaders.count && i < umbra_param_count(node); i++) {
        umbra_image *image = umbra_image_in(node->given[i]);
        if (image && umbra_param_at(node, i)->writes)
            image->type = umbra_stored_type(image->type.shape);
    }
    umbra_stored_image *target = umbra_as_stored(node->target);
    if (!target)
        return;
    target->image.type = umbra_written_type(target->image.type.shape, &node->results->type);
    if (!target->parent)
        return;
    umbra_type *whole = &target->parent->image.type;
    whole->range = umbra_stored_type(target->image.type.shape).range;
    whole->precision |= target->image.type.precision & UMBRA_HOLDS_LIGHT;
}

static void start_lowering_again(umbra_command_buffer *cb, umbra_plan_form form)
{
    umbra_lowering_free(&cb->lowering);
    cb->lowering = (umbra_lowering){
        &cb->graph,
        .recording.plan = {.form = form, .unfused = cb->is_unfused || form != UMBRA_TUNED}};
    cb->lowered = 0;
}

/* Lowering normally waits for the commit. A user's composite is lowered right away, so that the
 * user's code runs during the encode. */
static umbra_status add(umbra_command_buffer *cb, umbra_node *node, size_t first)
{
    /* A failed commit may have left the plan in another form. */
    if (!cb->composite_depth && cb->lowering.recording.plan.form != UMBRA_TUNED)
        start_lowering_again(cb, UMBRA_TUNED);
    UMBRA_TRY(umbra_graph_add(&cb->graph, node));
    UMBRA_TRY(umbra_rewrite(&cb->rewriter, first));
    size_t end = cb->graph.entries.count, passes = 0;
    bool runs_users_code = false;
    for (size_t i = first; i < end; i++) {
        const umbra_node *added = cb->graph.entries.items[i].node;
        runs_users_code |= added->awaits_user && !umbra_is_unsized(added);
        passes += !added->program->class->is_users;
    }
    if (cb->composite_depth || runs_users_code)
        UMBRA_TRY(lower_from(cb, cb->composite_depth ? &(size_t){first} : &cb->lowered));
    cb->passes += passes;
    note_writes(node);
    return UMBRA_OK;
}

/* The references guard against a user's composite that releases the command buffer or the
 * context. */
umbra_status umbra_add_node(umbra_command_buffer *cb, umbra_node *node)
{
    umbra_context *context = umbra_context_retain(cb->job.object.context);
    size_t first = cb->graph.entries.count;
    uint64_t passes = cb->passes;
    umbra_object_retain(cb);
    umbra_status status = add(cb, node, first);
    if (status != UMBRA_OK) {
        umbra_graph_refuse(&cb->graph, first);
        cb->passes = passes;
    }
    umbra_object_release(cb);
    umbra_context_release(context);
    return status;
}

static bool has_outdated_placeholders(const umbra_lowering *lowering)
{
    for (size_t i = 0; i < lowering->unbuilt.count; i++)
        if (umbra_program_await(lowering->unbuilt.items[i], false) != UMBRA_OK)
            return false;
    return lowering->unbuilt.count;
}

umbra_status umbra_draft_plan(umbra_command_buffer *cb, umbra_plan_form form)
{
    if (form != cb->lowering.recording.plan.form || has_outdated_placeholders(&cb->lowering))
        start_lowering_again(cb, form);
    UMBRA_TRY(lower_from(cb, &cb->lowered));
    return form == UMBRA_WARM_UP ? UMBRA_OK : umbra_plan_narrow(&cb->lowering.recording.plan);
}

umbra_status umbra_await_kernels(umbra_command_buffer *cb)
{
    for (size_t i = 0; i < cb->lowering.unbuilt.count; i++)
        UMBRA_TRY(umbra_program_await(cb->lowering.unbuilt.items[i], true));
    return UMBRA_OK;
}

umbra_status umbra_plan_graph(umbra_command_buffer *cb)
{
    do {
        UMBRA_TRY(umbra_await_kernels(cb));
        UMBRA_TRY(umbra_draft_plan(cb, UMBRA_TUNED));
    } while (cb->lowering.unbuilt.count);
    return UMBRA_OK;
}
