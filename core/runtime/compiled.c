#include "runtime/compiled.h"

#include "runtime/load.h"

void umbra_compiled_release(void *compiled)
{
    umbra_compiled *released = compiled;
    if (!released || --released->references > 0)
        return;
    for (size_t i = 0; i < released->fused.count; i++)
        umbra_fused_release(released->fused.items[i]);
    for (size_t i = 0; i < released->schedule.plan.kernels.count; i++)
        umbra_program_release(umbra_program_of(released->schedule.plan.kernels.items[i]));
    umbra_schedule_free(&released->schedule);
    free(released->fused.items);
    free(released->pipelines);
    free(released);
}

static umbra_command_buffer_stats count_work(const umbra_schedule *schedule)
{
    umbra_command_buffer_stats stats = {0};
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

static umbra_status prepare_step(umbra_compiled *compiled, umbra_context *context,
                                 const umbra_step *step, umbra_gpu_pipeline **out)
{
    const umbra_schedule *schedule = &compiled->schedule;
    const umbra_pass *root = umbra_root_of(schedule, step);
    if (root->kernel == UMBRA_NONE || root->kind == UMBRA_PASS_FUNCTION)
        return UMBRA_OK;
    const umbra_operand *target =
        &schedule->plan.operands.items[root->first_operand + UMBRA_AT_TARGET];
    umbra_format format =
        umbra_names_storage(target) ? schedule->allocations[target->index].format : UMBRA_RGBA8;
    bool by_hand = false;
    UMBRA_EACH (operand, &schedule->plan, root)
        by_hand |= operand->filter == UMBRA_FILTER_BY_HAND;
    return umbra_program_pipeline(umbra_program_of(schedule->plan.kernels.items[root->kernel]),
                                  context->gpu, format, by_hand, out);
}

umbra_status umbra_compiled_prepare(umbra_compiled *compiled, umbra_context *context)
{
    const umbra_schedule *schedule = &compiled->schedule;
    if (compiled->is_prepared)
        return UMBRA_OK;
    if (!compiled->pipelines)
        compiled->pipelines = calloc(schedule->steps.count + 1, sizeof(umbra_gpu_pipeline *));
    if (!compiled->pipelines)
        return UMBRA_NO_MEMORY();
    for (size_t i = 0; i < schedule->transients.count; i++)
        if (!schedule->transients.items[i].buffer_bytes)
            UMBRA_TRY(umbra_about(
                "a transient",
                umbra_gpu_check_shape(context->gpu, schedule->transients.items[i].shape)));
    UMBRA_TRY(umbra_build_fused(context, schedule, &compiled->fused, compiled->pipelines));
    for (size_t i = 0; i < schedule->steps.count; i++) {
        UMBRA_TRY(
            prepare_step(compiled, context, &schedule->steps.items[i], &compiled->pipelines[i]));
        compiled->is_guarded |= schedule->steps.items[i].is_guarded;
    }
    for (size_t i = 0; i < compiled->fused.count; i++)
        compiled->stats.spirv_instructions += compiled->fused.items[i]->instructions;
    for (size_t i = 0; i < schedule->plan.kernels.count; i++) {
        const umbra_program *program = umbra_program_of(schedule->plan.kernels.items[i]);
        compiled->stats.spirv_instructions += program->instructions;
        compiled->is_guarded |= program->shaders.is_guarded;
    }
    compiled->is_prepared = true;
    return UMBRA_OK;
}
