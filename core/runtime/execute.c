#include "runtime/execute.h"

#include "runtime/executor.h"

#include <math.h>
#include <string.h>

static bool is_buffer(const umbra_executor *exec, const umbra_operand *operand)
{
    return umbra_names_storage(operand) &&
           umbra_is_buffer(&exec->schedule->plan.storages.items[operand->index]);
}

/* The range is empty if the operand is not a buffer. */
static umbra_gpu_range range_at(const umbra_executor *exec, const umbra_operand *operand)
{
    if (!is_buffer(exec, operand))
        return (umbra_gpu_range){0};
    uint32_t shared = exec->schedule->allocations[operand->index].image;
    if (shared != UMBRA_NONE)
        return (umbra_gpu_range){.buffer = exec->transients[shared],
                                 .bytes = exec->schedule->transients.items[shared].buffer_bytes};
    const umbra_buffer *buffer =
        (umbra_buffer *)exec->recording->resources.items[operand->index].object;
    return (umbra_gpu_range){.buffer = buffer->gpu, .bytes = buffer->bytes};
}

static umbra_gpu_binding binding_at(const umbra_executor *exec, const umbra_operand *operand)
{
    if (operand->kind == UMBRA_OPERAND_CONSTANT)
        return (umbra_gpu_binding){
            .range = umbra_gpu_parameters(exec->batch, umbra_constant_of(exec->recording, operand),
                                          operand->slots * sizeof(umbra_slot))};
    if (operand->kind == UMBRA_OPERAND_ABSENT)
        return (umbra_gpu_binding){.range = exec->guard};
    if (is_buffer(exec, operand))
        return (umbra_gpu_binding){.range = range_at(exec, operand)};
    return (umbra_gpu_binding){
        .image = umbra_executor_image(exec, operand->index),
        .edge = operand->edge,
        .filter = operand->filter == UMBRA_FILTER_BY_HAND ? UMBRA_FILTER_NEAREST : operand->filter,
        .level = operand->level};
}

static void record_shaders(const umbra_executor *exec, const umbra_pass *pass,
                           const umbra_operand *operands, umbra_gpu_pipeline *pipeline)
{
    umbra_gpu_binding bindings[UMBRA_MAX_BINDINGS];
    umbra_launch launch;
    memcpy(&launch, umbra_constant_of(exec->recording, &operands[UMBRA_AT_LAUNCH]), sizeof launch);
    for (uint32_t i = UMBRA_AT_BINDINGS; i < pass->operand_count; i++)
        bindings[i - UMBRA_AT_BINDINGS] = binding_at(exec, &operands[i]);
    umbra_gpu_work work = {
        .pipeline = pipeline,
        .bindings = bindings,
        .push = umbra_constant_of(exec->recording, &operands[UMBRA_AT_PUSH]),
        .counts = {launch.counts[0], launch.counts[1], launch.counts[2]},
        .indirect = {.buffer = range_at(exec, &operands[UMBRA_AT_INDIRECT]).buffer,
                     .offset = launch.indirect_offset},
        .vertices = range_at(exec, &operands[UMBRA_AT_VERTICES]).buffer,
        .clear = launch.clears ? launch.clear : NULL,
    };
    if (pass->kind == UMBRA_PASS_COMPUTE) {
        umbra_gpu_dispatch(exec->batch, &work);
    } else {
        work.target = umbra_executor_image(exec, operands[UMBRA_AT_TARGET].index);
        umbra_gpu_draw(exec->batch, &work);
    }
}

static umbra_gpu_place place_at(const umbra_executor *exec, const umbra_operand *operand,
                                const uint64_t corner[2], umbra_subimage part)
{
    if (is_buffer(exec, operand))
        return (umbra_gpu_place){.buffer = range_at(exec, operand).buffer, .offset = corner[0]};
    return (umbra_gpu_place){.image = umbra_executor_image(exec, operand->index),
                             .x = (uint32_t)corner[0],
                             .y = (uint32_t)corner[1],
                             .level = part.level,
                             .layer = part.layer};
}

static void record_blit(const umbra_executor *exec, const umbra_pass *pass,
                        const umbra_operand *operands)
{
    umbra_region region;
    memcpy(&region, umbra_constant_of(exec->recording, &operands[UMBRA_AT_REGION]), sizeof region);
    umbra_gpu_place to = place_at(exec, &operands[UMBRA_AT_DESTINATION], region.to, region.to_part);
    if (pass->kind == UMBRA_PASS_FILL)
        umbra_gpu_fill(exec->batch, (umbra_gpu_range){to.buffer, to.offset, region.size[0]},
                       (uint32_t)region.value);
    else
        umbra_gpu_copy(exec->batch,
                       place_at(exec, &operands[UMBRA_AT_SOURCE], region.from, region.from_part),
                       to, region.size[0], (uint32_t)region.size[1]);
}

static void record_step(umbra_executor *exec, const umbra_step *step, umbra_gpu_pipeline *pipeline)
{
    const umbra_pass *pass = umbra_root_of(exec->schedule, step);
    const umbra_operand *operands = exec->schedule->plan.operands.items + pass->first_operand;
    if (pass->kind != UMBRA_PASS_FUNCTION)
        umbra_executor_spend(exec, umbra_executor_cost(exec, step));
    switch ((umbra_pass_kind)pass->kind) {
    case UMBRA_PASS_FUNCTION: umbra_record_fused_step(exec, step, pipeline); break;
    case UMBRA_PASS_COMPUTE:
    case UMBRA_PASS_RENDER: record_shaders(exec, pass, operands, pipeline); break;
    case UMBRA_PASS_COPY:
    case UMBRA_PASS_FILL: record_blit(exec, pass, operands); break;
    case UMBRA_PASS_CLEAR:
        umbra_gpu_clear(exec->batch, umbra_executor_image(exec, operands->index));
        break;
    case UMBRA_PASS_MIPMAP:
        umbra_gpu_build_mipmaps(exec->batch, umbra_executor_image(exec, operands->index));
        break;
    }
}

static bool has_only_direct_dispatches(const umbra_executor *exec)
{
    for (size_t i = 0; i < exec->schedule->steps.count; i++) {
        const umbra_pass *pass = umbra_root_of(exec->schedule, &exec->schedule->steps.items[i]);
        const umbra_operand *operands = exec->schedule->plan.operands.items + pass->first_operand;
        if (pass->kind != UMBRA_PASS_FUNCTION &&
            (pass->kind != UMBRA_PASS_COMPUTE || is_buffer(exec, &operands[UMBRA_AT_INDIRECT])))
            return false;
    }
    return true;
}

/* A barrier separates all earlier steps from all later ones, so the kind of barrier depends on
 * every step. */
static void record_steps(umbra_executor *exec, umbra_pipeline *const *pipelines)
{
    void (*barrier)(umbra_gpu_batch *) =
        has_only_direct_dispatches(exec) ? umbra_gpu_dispatch_barrier : umbra_gpu_barrier;
    for (size_t i = 0; i < exec->schedule->steps.count; i++) {
        const umbra_step *step = &exec->schedule->steps.items[i];
        if (step->after_barrier || exec->is_profiled)
            barrier(exec->batch);
        record_step(exec, step, pipelines[i] ? pipelines[i]->gpu : NULL);
        if (exec->is_profiled)
            umbra_gpu_batch_end_timed_step(exec->batch);
    }
}

static umbra_status add_depth_buffers(const umbra_executor *exec)
{
    const umbra_plan *plan = &exec->schedule->plan;
    for (size_t i = 0; i < exec->schedule->steps.count; i++) {
        const umbra_pass *pass = umbra_root_of(exec->schedule, &exec->schedule->steps.items[i]);
        if (pass->kind == UMBRA_PASS_RENDER &&
            umbra_program_of(plan->kernels.items[pass->kernel])->state.depth)
            UMBRA_TRY(umbra_gpu_image_add_depth(umbra_executor_image(
                exec, plan->operands.items[pass->first_operand + UMBRA_AT_TARGET].index)));
    }
    return UMBRA_OK;
}

static umbra_status make_guard(umbra_executor *exec, umbra_job *job)
{
    const uint32_t zero = 0;
    if (!job->guard)
        UMBRA_TRY(umbra_gpu_buffer_create(job->object.context->gpu, sizeof zero, UMBRA_FOR_READBACK,
                                          &job->guard));
    exec->guard = (umbra_gpu_range){.buffer = job->guard, .bytes = sizeof zero};
    return umbra_gpu_buffer_store(job->guard, &zero, sizeof zero);
}

static umbra_status begin(umbra_executor *exec, umbra_job *job, umbra_route route)
{
    umbra_context *context = job->object.context;
    if (route.commands)
        return umbra_queue_begin_in(&context->queue, context->gpu, route.commands, &exec->batch);
    for (uint32_t i = 0; i < exec->schedule->plan.storages.count; i++)
        if (exec->schedule->allocations[i].starts_replaced &&
            !umbra_is_buffer(&exec->schedule->plan.storages.items[i]))
            umbra_gpu_image_will_be_replaced(umbra_executor_image(exec, i));
    return umbra_queue_begin(&context->queue, context->gpu, &exec->batch);
}

static umbra_status submit(umbra_executor *exec, umbra_job *job, const umbra_compiled *compiled,
                           umbra_route route)
{
    umbra_context *context = job->object.context;
    const umbra_schedule *schedule = exec->schedule;
    for (size_t i = 0; i < schedule->transients.count; i++)
        UMBRA_TRY(umbra_pool_take(&context->pool, context->gpu, schedule->transients.items[i],
                                  &exec->transients[i]));
    if (context->importer)
        UMBRA_TRY(context->importer->plan(exec->recording, schedule));
    UMBRA_TRY(add_depth_buffers(exec));
    if (compiled->is_guarded)
        UMBRA_TRY(make_guard(exec, job));

    UMBRA_TRY(begin(exec, job, route));
    if (context->importer)
        context->importer->acquire(exec->recording, exec->batch);
    if (exec->recording->lists.count)
        exec->lists = umbra_gpu_parameters(exec->batch, exec->recording->lists.items,
                                           exec->recording->lists.count * sizeof(umbra_slot));
    if (exec->is_profiled)
        umbra_gpu_batch_start_step_timing(exec->batch, (uint32_t)schedule->steps.count);
    record_steps(exec, compiled->pipelines);
    if (route.commands) {
        umbra_queue_hand_over(&context->queue, exec->batch, job);
        return UMBRA_OK;
    }
    umbra_gpu_batch_set_sync(exec->batch, route.sync);
    return umbra_queue_submit(&context->queue, exec->batch, job);
}

umbra_status umbra_execute(umbra_job *job, const umbra_compiled *compiled,
                           const umbra_recording *recording, umbra_route route,
                           uint64_t *submissions)
{
    umbra_pool *pool = &job->object.context->pool;
    const umbra_schedule *schedule = &compiled->schedule;
    umbra_executor exec = {
        .schedule = schedule,
        .recording = recording,
        .submissions = 1,
        .is_profiled = job->step_ms != NULL,
        .budget = route.commands ? INFINITY : job->object.context->library.traits.submission_budget,
        .transients = calloc(schedule->transients.count + 1, sizeof(void *))};
    if (!exec.transients)
        return UMBRA_NO_MEMORY();
    umbra_status status = submit(&exec, job, compiled, route);
    *submissions = status == UMBRA_OK ? exec.submissions : 0;
    for (size_t i = 0; exec.transients[i]; i++)
        umbra_pool_give_back(pool, schedule->transients.items[i], exec.transients[i]);
    umbra_pool_end_round(pool);
    free(exec.transients);
    return status;
}
