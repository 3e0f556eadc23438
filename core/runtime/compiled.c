#include "runtime/compiled.h"

static void release_pipelines(umbra_compiled *compiled)
{
    for (size_t i = 0; i < compiled->held.count; i++)
        umbra_pipeline_release(compiled->held.items[i]);
    UMBRA_FREE_ARRAY(compiled->held);
    free((void *)compiled->pipelines);
    compiled->pipelines = NULL;
}

void umbra_compiled_release(void *compiled)
{
    umbra_compiled *released = compiled;
    if (!released || --released->references > 0)
        return;
    release_pipelines(released);
    for (size_t i = 0; i < released->schedule.plan.kernels.count; i++)
        umbra_program_release(umbra_program_of(released->schedule.plan.kernels.items[i]));
    umbra_schedule_free(&released->schedule);
    free(released);
}

static umbra_command_buffer_stats count_work(const umbra_schedule *schedule)
{
    umbra_command_buffer_stats stats = {.is_general = umbra_plan_is_general(&schedule->plan)};
    for (size_t i = 0; i < schedule->transients.count; i++)
        stats.transient_bytes += umbra_memory_bytes(schedule->transients.items[i]);
    for (size_t i = 0; i < schedule->steps.count; i++) {
        const umbra_step *step = &schedule->steps.items[i];
        const umbra_pass *root = umbra_root_of(schedule, step);
        stats.dispatches += root->kernel != UMBRA_NONE;
        stats.barriers += step->after_barrier;
        UMBRA_EACH_NUMBER (input, schedule, step->inputs)
            stats.bytes_moved += umbra_memory_bytes(umbra_memory_of(schedule, *input));
        UMBRA_EACH_NUMBER (output, schedule, step->outputs)
            stats.bytes_moved += umbra_memory_bytes(umbra_memory_of(schedule, *output));
    }
    return stats;
}

static umbra_status compile_plan(umbra_context *context, const umbra_plan *plan, umbra_hash key,
                                 umbra_compiled **out)
{
    umbra_compiled *compiled = calloc(1, sizeof *compiled);
    if (!compiled)
        return UMBRA_NO_MEMORY();
    compiled->references = 1;
    compiled->key = key;
    umbra_schedule *schedule = &compiled->schedule;
    umbra_status status = umbra_schedule_plan(plan, &context->library.traits.costs, schedule);
    for (size_t i = 0; i < schedule->plan.kernels.count; i++)
        umbra_program_retain(umbra_program_of(schedule->plan.kernels.items[i]));
    if (status != UMBRA_OK) {
        umbra_compiled_release(compiled);
        return status;
    }
    compiled->stats = count_work(schedule);
    context->plans_compiled++;
    *out = compiled;
    return umbra_cache_put(&context->plans, key, compiled,
                           UMBRA_PLAN_BASE_WEIGHT + plan->passes.count);
}

umbra_status umbra_compile_plan(umbra_context *context, const umbra_plan *plan,
                                umbra_compiled **compiled)
{
    umbra_hash key = umbra_plan_hash(plan);
    if (*compiled && umbra_hash_equal((*compiled)->key, key))
        return UMBRA_OK;
    umbra_compiled *found = umbra_cache_get(&context->plans, key);
    if (!found)
        UMBRA_TRY(compile_plan(context, plan, key, &found));
    found->references++;
    umbra_compiled_release(*compiled);
    *compiled = found;
    return UMBRA_OK;
}

static umbra_status hold_pipeline(umbra_compiled *compiled, umbra_index *seen,
                                  umbra_pipeline *pipeline)
{
    if (umbra_index_find(seen, umbra_address_key(pipeline), &(uint32_t){0}))
        return UMBRA_OK;
    UMBRA_TRY(UMBRA_PUSH(compiled->held, pipeline));
    pipeline->references++;
    return umbra_index_set(seen, umbra_address_key(pipeline), 0);
}

static int compare_weights(const void *a, const void *b)
{
    uint64_t first = (*(umbra_pipeline *const *)a)->weight,
             second = (*(umbra_pipeline *const *)b)->weight;
    return (first > second) - (first < second);
}

static umbra_status find_pipelines(umbra_compiled *compiled, umbra_context *context,
                                   umbra_index *seen)
{
    const umbra_schedule *schedule = &compiled->schedule;
    for (size_t i = 0; i < schedule->transients.count; i++)
        if (!schedule->transients.items[i].buffer_bytes && schedule->plan.form != UMBRA_WARM_UP)
            UMBRA_TRY(umbra_about(
                "a transient",
                umbra_gpu_check_shape(context->gpu, schedule->transients.items[i].shape)));
    compiled->pipelines =
        (umbra_pipeline **)calloc(schedule->steps.count + 1, sizeof(umbra_pipeline *));
    if (!compiled->pipelines)
        return UMBRA_NO_MEMORY();
    for (size_t i = 0; i < schedule->steps.count; i++) {
        const umbra_step *step = &schedule->steps.items[i];
        if (umbra_root_of(schedule, step)->kernel == UMBRA_NONE)
            continue;
        UMBRA_TRY(umbra_pipeline_of_step(context, schedule, step, &compiled->pipelines[i]));
        UMBRA_TRY(hold_pipeline(compiled, seen, compiled->pipelines[i]));
    }
    if (compiled->held.count)
        qsort((void *)compiled->held.items, compiled->held.count, sizeof(umbra_pipeline *),
              compare_weights);
    return UMBRA_OK;
}

static void note_ready(umbra_compiled *compiled)
{
    const umbra_schedule *schedule = &compiled->schedule;
    for (size_t i = 0; i < schedule->steps.count; i++)
        compiled->is_guarded |= schedule->steps.items[i].is_guarded;
    for (size_t i = 0; i < compiled->held.count; i++)
        compiled->stats.spirv_instructions += compiled->held.items[i]->instructions;
    for (size_t i = 0; i < schedule->plan.kernels.count; i++) {
        const umbra_program *program = umbra_program_of(schedule->plan.kernels.items[i]);
        compiled->stats.spirv_instructions += program->instructions;
        compiled->is_guarded |= program->shaders.is_guarded;
    }
    compiled->is_ready = true;
}

/* The workers take the most recently started task first. The pipelines are started from quickest to
 * slowest, so the slowest begins first and they all end at about the same time. */
umbra_status umbra_compiled_prepare(umbra_compiled *compiled, umbra_context *context, bool waits)
{
    if (compiled->is_ready)
        return UMBRA_OK;
    if (!compiled->pipelines) {
        umbra_index seen = {0};
        umbra_status status = find_pipelines(compiled, context, &seen);
        umbra_index_free(&seen);
        if (status != UMBRA_OK) {
            release_pipelines(compiled);
            return status;
        }
    }
    umbra_pipeline **all = compiled->held.items;
    size_t count = compiled->held.count;
    for (size_t i = 0; i + (waits ? 1 : 0) < count; i++)
        umbra_task_start(&all[i]->task);
    for (size_t i = count; waits && i-- > 0;)
        umbra_task_help(&all[i]->task);
    for (size_t i = 0; i < count; i++)
        UMBRA_TRY(waits ? umbra_task_finish(&all[i]->task) : umbra_task_poll(&all[i]->task));
    note_ready(compiled);
    return UMBRA_OK;
}
