/* Compiles a command buffer's shaders, with or without waiting. A realtime context compiles a
 * chain's general shaders when it first meets the chain. A commit then runs the general plan
 * whenever the tuned plan's shaders are not ready. */
#include "graph/chain_key.h"
#include "runtime/command_buffer.h"

static umbra_status check_preparable(const umbra_command_buffer *cb)
{
    UMBRA_TRY(umbra_check_recording(cb));
    return cb->composite_depth
               ? UMBRA_FAIL(UMBRA_ERROR_STATE, "a composite only adds passes to its command "
                                               "buffer, and cannot run it")
               : UMBRA_OK;
}

umbra_status umbra_schedule_graph(umbra_command_buffer *cb)
{
    UMBRA_TRY(check_preparable(cb));
    UMBRA_TRY(umbra_plan_graph(cb));
    return umbra_compile_plan(cb->job.object.context, &cb->lowering.recording.plan, &cb->compiled);
}

/* If `waits` is false, this returns UMBRA_TIMEOUT while shaders are compiling. A plan with
 * placeholders already shows which fused shaders are needed, so those compile in parallel with the
 * missing kernels. */
static umbra_status prepare_form(umbra_command_buffer *cb, umbra_plan_form form, bool waits)
{
    umbra_context *context = cb->job.object.context;
    for (;;) {
        UMBRA_TRY(umbra_draft_plan(cb, form));
        UMBRA_TRY(umbra_compile_plan(context, &cb->lowering.recording.plan, &cb->compiled));
        if (!cb->lowering.unbuilt.count)
            return umbra_compiled_prepare(cb->compiled, context, waits);
        umbra_status status = umbra_compiled_prepare(cb->compiled, context, false);
        if (status == UMBRA_ERROR_MEMORY)
            return status;
        for (size_t i = 0; !waits && i < cb->lowering.unbuilt.count; i++)
            UMBRA_TRY(umbra_program_await(cb->lowering.unbuilt.items[i], false));
        UMBRA_TRY(umbra_await_kernels(cb));
    }
}

/* A command buffer that reads files has no general plan. It has to wait for the files anyway, and
 * all tiles of one file should run the same shaders. */
static bool has_general_plan(const umbra_command_buffer *cb)
{
    bool has_one = cb->job.object.context->is_realtime && !cb->is_unfused;
    for (size_t i = 0; has_one && i < cb->graph.entries.count; i++)
        has_one = !cb->graph.entries.items[i].node->program->class->is_source;
    return has_one;
}

/* A warm-up that fails is not tried again. Its chain then waits for the tuned shaders instead, and
 * compiling those reports any real error. */
static umbra_status warm_up(umbra_command_buffer *cb, bool waits)
{
    umbra_cache *known = &cb->job.object.context->warm_chains;
    umbra_hash key;
    if (!has_general_plan(cb))
        return UMBRA_OK;
    UMBRA_TRY(umbra_chain_key(&cb->graph, &key));
    if (umbra_cache_get(known, key))
        return UMBRA_OK;
    umbra_status status = prepare_form(cb, UMBRA_WARM_UP, waits);
    if (status == UMBRA_TIMEOUT || status == UMBRA_ERROR_MEMORY)
        return status;
    if (!cb->compiled)
        return UMBRA_OK;
    cb->compiled->references++;
    return umbra_cache_put(known, key, cb->compiled, 1);
}

umbra_status umbra_command_buffer_prepare(umbra_command_buffer *cb)
{
    UMBRA_TRY(check_preparable(cb));
    UMBRA_TRY(warm_up(cb, true));
    return prepare_form(cb, UMBRA_TUNED, true);
}

/* The general shaders are started last, because the workers take the most recent task first. */
umbra_status umbra_command_buffer_ready(umbra_command_buffer *cb, bool *is_ready)
{
    UMBRA_REQUIRE(cb);
    UMBRA_REQUIRE(is_ready);
    *is_ready = cb->job.submission;
    if (*is_ready)
        return UMBRA_OK;
    UMBRA_TRY(check_preparable(cb));
    bool waits = cb->job.object.context->workers.most_threads == 0;
    umbra_status tuned = prepare_form(cb, UMBRA_TUNED, waits);
    if (tuned != UMBRA_OK && tuned != UMBRA_TIMEOUT)
        return tuned;
    umbra_status general = warm_up(cb, waits);
    *is_ready = tuned == UMBRA_OK && general == UMBRA_OK;
    return general == UMBRA_TIMEOUT ? UMBRA_OK : general;
}

umbra_status umbra_prepare_commit(umbra_command_buffer *cb, bool may_be_general)
{
    UMBRA_TRY(check_preparable(cb));
    if (may_be_general && has_general_plan(cb)) {
        UMBRA_TRY(warm_up(cb, true));
        if (prepare_form(cb, UMBRA_TUNED, false) == UMBRA_OK ||
            prepare_form(cb, UMBRA_GENERAL, true) == UMBRA_OK)
            return UMBRA_OK;
    }
    return prepare_form(cb, UMBRA_TUNED, true);
}
