#include "runtime/compiled.h"

#include "runtime/load.h"
#include "runtime/verify.h"
#include "shader/spirv.h"

void umbra_fused_release(void *fused)
{
    umbra_fused *released = fused;
    if (--released->references > 0)
        return;
    umbra_gpu_release(released->pipeline);
    free(released);
}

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
        for (uint32_t input = 0; input < step->inputs.count; input++)
            stats.bytes_moved += umbra_shape_bytes(
                umbra_shape_of(schedule, schedule->inputs.items[step->inputs.first + input]));
        UMBRA_EACH (operand, &schedule->plan, root)
            if (umbra_touches_memory(schedule, operand) &&
                (root->kind != UMBRA_PASS_FUNCTION || umbra_writes(operand)))
                stats.bytes_moved += umbra_memory_bytes(umbra_memory_of(schedule, operand->index));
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

static umbra_status build_fused(umbra_context *context, const umbra_schedule *schedule,
                                const umbra_step *step, umbra_fused *out)
{
    umbra_text glsl = {0}, spirv = {0};
    umbra_interface interface = umbra_dispatch_interface(schedule, step);
    uint32_t group[3];
    umbra_emit_glsl(schedule, step, &glsl);
    /* A GPU's driver caches its own optimising. lavapipe repeats it in every process.
     * And NVIDIA's unrolls too late to see which reads a thread's rows share. */
    umbra_status status =
        umbra_compile_fused(&context->compiler, &glsl,
                            schedule->costs.needs_optimized_spirv || step->shares_reads, &spirv);
    if (status == UMBRA_OK)
        status = umbra_verify_spirv(context->gpu, &spirv, &out->instructions, group);
    if (status == UMBRA_OK)
        status = umbra_gpu_compute_pipeline(
            context->gpu, &interface, (umbra_gpu_code){umbra_spirv_words(&spirv), spirv.length},
            &out->pipeline);
    umbra_text_free(&spirv);
    umbra_text_free(&glsl);
    return umbra_about(
        schedule->plan.kernels.items[umbra_root_of(schedule, step)->kernel]->info.name, status);
}

/* Borrowed from the cache. */
static umbra_status find_fused(umbra_context *context, const umbra_schedule *schedule,
                               const umbra_step *step, umbra_fused **out)
{
    umbra_hash key = umbra_dispatch_hash(schedule, step);
    *out = umbra_cache_get(&context->pipelines, key);
    if (*out)
        return UMBRA_OK;
    umbra_fused *fused = calloc(1, sizeof *fused);
    if (!fused)
        return UMBRA_NO_MEMORY();
    fused->references = 1;
    umbra_status status = build_fused(context, schedule, step, fused);
    if (status != UMBRA_OK) {
        umbra_fused_release(fused);
        return status;
    }
    *out = fused;
    return umbra_cache_put(&context->pipelines, key, fused, 1);
}

static umbra_status prepare_step(umbra_compiled *compiled, umbra_context *context,
                                 const umbra_step *step, umbra_gpu_pipeline **out)
{
    const umbra_schedule *schedule = &compiled->schedule;
    const umbra_pass *root = umbra_root_of(schedule, step);
    if (root->kernel == UMBRA_NONE)
        return UMBRA_OK;
    if (root->kind != UMBRA_PASS_FUNCTION) {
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
    umbra_fused *fused;
    UMBRA_TRY(find_fused(context, schedule, step, &fused));
    *out = fused->pipeline;
    for (size_t i = 0; i < compiled->fused.count; i++)
        if (compiled->fused.items[i] == fused)
            return UMBRA_OK;
    UMBRA_TRY(UMBRA_PUSH(compiled->fused, fused));
    fused->references++;
    return UMBRA_OK;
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
