#include "runtime/execute.h"

#include <math.h>
#include <string.h>

typedef struct executor {
    const umbra_schedule *schedule;
    const umbra_recording *recording;
    void **transients; /* each is a umbra_gpu_image or a umbra_gpu_buffer */
    umbra_gpu_batch *batch;
    umbra_gpu_range lists, guard;
    double budget, spent; /* estimated instructions in the current submission */
    uint64_t submissions;
    bool is_profiled; /* if so, a barrier separates all steps */
} executor;

static umbra_gpu_image *image_at(const executor *run, uint32_t storage)
{
    uint32_t shared = run->schedule->allocations[storage].image;
    if (shared != UMBRA_NONE)
        return run->transients[shared];
    const umbra_stored_image *image =
        (umbra_stored_image *)run->recording->resources.items[storage].object;
    return image->is_wrapped ? umbra_gpu_working_image(image->gpu) : image->gpu;
}

static bool is_buffer(const executor *run, const umbra_operand *operand)
{
    return umbra_names_storage(operand) &&
           umbra_is_buffer(&run->schedule->plan.storages.items[operand->index]);
}

/* The range is empty if the operand is not a buffer. */
static umbra_gpu_range range_at(const executor *run, const umbra_operand *operand)
{
    if (!is_buffer(run, operand))
        return (umbra_gpu_range){0};
    uint32_t shared = run->schedule->allocations[operand->index].image;
    if (shared != UMBRA_NONE)
        return (umbra_gpu_range){.buffer = run->transients[shared],
                                 .bytes = run->schedule->transients.items[shared].buffer_bytes};
    const umbra_buffer *buffer =
        (umbra_buffer *)run->recording->resources.items[operand->index].object;
    return (umbra_gpu_range){.buffer = buffer->gpu, .bytes = buffer->bytes};
}

/* Accounts for `cost` instructions. It starts a new submission first if the current one would
 * otherwise run long enough to risk the driver's watchdog. */
static void spend(executor *run, double cost)
{
    if (run->spent > 0 && run->spent + cost > run->budget) {
        umbra_gpu_batch_split(run->batch);
        run->submissions++;
        run->spent = 0;
    }
    run->spent += cost;
}

static double cost_of(const executor *run, const umbra_step *step)
{
    double cost = 0;
    for (uint32_t call = 0; call < step->members.count; call++)
        cost += run->recording->plan.costs
                    .items[run->schedule->members.items[step->members.first + call].pass];
    return cost;
}

static umbra_slot frame_slot(const umbra_window *window)
{
    umbra_slot slot = {{window->frame[0], window->frame[1]}};
    memcpy(slot.words + 2, (float[]){(float)window->frame[0], (float)window->frame[1]},
           sizeof(float[2]));
    return slot;
}

/* A move's footprint maps a pixel's centre to its source. The shader needs the inverse, which for a
 * flip or a quarter turn is the transpose. */
static void gather_move(const executor *run, const umbra_step *step, uint32_t operand,
                        umbra_slot *slots)
{
    const umbra_plan *plan = &run->recording->plan;
    const double(*map)[3] = umbra_plan_footprint(plan, operand)->to_source;
    const umbra_pass *pass = umbra_root_of(run->schedule, step);
    for (uint32_t call = step->members.count; pass->first_operand > operand;)
        pass = umbra_call_of(run->schedule, step, --call);
    for (int axis = 0; axis < 2; axis++) {
        double offset = map[0][axis] * (0.5 - map[0][2]) + map[1][axis] * (0.5 - map[1][2]) - 0.5;
        slots[0].words[axis] = (uint32_t)(int32_t)map[0][axis];
        slots[0].words[2 + axis] = (uint32_t)(int32_t)map[1][axis];
        slots[1].words[axis] = (uint32_t)(int32_t)offset;
        slots[1].words[2 + axis] =
            plan->windows.items[umbra_output_of(&run->schedule->plan, pass)].frame[axis];
    }
}

/* Fills every slot except slots[1], which holds the rectangle to compute. */
static void gather_constants(const executor *run, const umbra_step *step, umbra_slot *slots)
{
    const umbra_schedule *schedule = run->schedule;
    const umbra_window *windows = run->recording->plan.windows.items;
    uint32_t output = schedule->numbers.items[step->outputs.first];
    umbra_image_shape stored = umbra_shape_of(schedule, output);
    slots[0] = frame_slot(&windows[step->domain]);
    slots[2] = (umbra_slot){
        {windows[output].corner[0], windows[output].corner[1], stored.width, stored.height}};
    umbra_slot *next = slots + UMBRA_FIXED_SLOTS;
    UMBRA_EACH_NUMBER (image, schedule, step->images) {
        umbra_image_shape shape = umbra_shape_of(schedule, *image);
        const uint32_t *corner = windows[*image].corner;
        *next++ = frame_slot(&windows[*image]);
        *next++ = (umbra_slot){{corner[0], corner[1], shape.width - 1, shape.height - 1}};
    }
    UMBRA_EACH_NUMBER (operand, schedule, step->moves) {
        gather_move(run, step, *operand, next);
        next += UMBRA_SLOTS_A_MOVE;
    }
    for (uint32_t call = 0; call < step->members.count; call++) {
        UMBRA_EACH (operand, &schedule->plan, umbra_call_of(schedule, step, call)) {
            if (operand->kind == UMBRA_OPERAND_CONSTANT) {
                memcpy(next, umbra_constant_of(run->recording, operand),
                       operand->slots * sizeof *next);
                next += operand->slots;
            }
        }
    }
}

/* Fills every binding except those of the constants and the lists. */
static void gather_bindings(const executor *run, const umbra_step *step,
                            umbra_gpu_binding *bindings)
{
    const uint32_t *numbers = run->schedule->numbers.items;
    for (uint32_t i = 0; i < step->outputs.count; i++)
        bindings[umbra_output_binding(step, i)] =
            (umbra_gpu_binding){.image = image_at(run, numbers[step->outputs.first + i])};
    for (uint32_t i = 0; i < step->inputs.count; i++)
        bindings[UMBRA_FIXED_BINDINGS + i] =
            (umbra_gpu_binding){.image = image_at(run, numbers[step->inputs.first + i]),
                                .filter = UMBRA_FILTER_NEAREST};
    if (step->is_guarded)
        bindings[UMBRA_FIXED_BINDINGS + step->inputs.count] =
            (umbra_gpu_binding){.range = run->guard};
}

/* Dispatches the rectangle in slots[1], from `first` up to `end`. A tile kernel's workgroups are
 * aligned to the whole frame, not to the rectangle. */
static void dispatch_block(const executor *run, const umbra_step *step, const umbra_slot *slots,
                           umbra_gpu_work *work, umbra_gpu_binding *bindings)
{
    const uint32_t *first = slots[1].words, *end = first + 2;
    umbra_gpu_range constants =
        umbra_gpu_parameters(run->batch, slots, step->slots * sizeof *slots);
    bindings[UMBRA_BINDING_CONSTANTS] = (umbra_gpu_binding){.range = constants};
    /* With no lists nothing reads this binding, but it must be valid. */
    bindings[UMBRA_BINDING_LISTS] =
        (umbra_gpu_binding){.range = run->lists.buffer ? run->lists : constants};
    for (int axis = 0; axis < 2; axis++) {
        uint32_t lead = step->has_tile_kernel ? first[axis] % step->geometry.tile[axis] : 0;
        work->counts[axis] =
            (uint32_t)umbra_divide_up(end[axis] - first[axis] + lead, step->geometry.tile[axis]);
    }
    umbra_gpu_dispatch(run->batch, work);
}

/* An expensive dispatch is split into horizontal bands of whole tiles. If one row of tiles is still
 * too expensive, the bands are split into blocks. */
static void run_fused(executor *run, const umbra_step *step, umbra_gpu_pipeline *pipeline)
{
    umbra_gpu_binding bindings[UMBRA_MAX_BINDINGS];
    umbra_slot slots[UMBRA_MOST_FUSED_SLOTS];
    gather_constants(run, step, slots);
    gather_bindings(run, step, bindings);
    umbra_image_shape shape = umbra_shape_of(run->schedule, step->domain);
    uint32_t layers = umbra_layer_count(shape.layers);
    double cost = (UMBRA_COST_OF_A_PIXEL + cost_of(run, step)) * layers;
    const double tile[] = {UMBRA_MIN(step->geometry.tile[0], shape.width),
                           UMBRA_MIN(step->geometry.tile[1], shape.height)};
    double tiles = fmax(floor(run->budget / (cost * tile[0] * tile[1])), 1);
    uint32_t width = (uint32_t)fmin(tiles * tile[0], shape.width);
    uint32_t height =
        (uint32_t)fmin(fmax(floor(tiles / ceil(width / tile[0])), 1) * tile[1], shape.height);
    const uint32_t *corner = run->recording->plan.windows.items[step->domain].corner;
    for (uint32_t y = 0; y < shape.height; y += height) {
        for (uint32_t x = 0; x < shape.width; x += width) {
            uint32_t across = UMBRA_MIN(width, shape.width - x),
                     down = UMBRA_MIN(height, shape.height - y);
            slots[1] = (umbra_slot){
                {corner[0] + x, corner[1] + y, corner[0] + x + across, corner[1] + y + down}};
            spend(run, cost * across * down);
            /* Blocks do not overlap, but a validation layer cannot tell. */
            if (x || y)
                umbra_gpu_dispatch_barrier(run->batch);
            dispatch_block(
                run, step, slots,
                &(umbra_gpu_work){.pipeline = pipeline, .bindings = bindings, .counts[2] = layers},
                bindings);
        }
    }
}

static umbra_gpu_binding binding_at(const executor *run, const umbra_operand *operand)
{
    if (operand->kind == UMBRA_OPERAND_CONSTANT)
        return (umbra_gpu_binding){
            .range = umbra_gpu_parameters(run->batch, umbra_constant_of(run->recording, operand),
                                          operand->slots * sizeof(umbra_slot))};
    if (operand->kind == UMBRA_OPERAND_ABSENT)
        return (umbra_gpu_binding){.range = run->guard};
    if (is_buffer(run, operand))
        return (umbra_gpu_binding){.range = range_at(run, operand)};
    return (umbra_gpu_binding){
        .image = image_at(run, operand->index),
        .edge = operand->edge,
        .filter = operand->filter == UMBRA_FILTER_BY_HAND ? UMBRA_FILTER_NEAREST : operand->filter,
        .level = operand->level};
}

static void run_shaders(const executor *run, const umbra_pass *pass, const umbra_operand *operands,
                        umbra_gpu_pipeline *pipeline)
{
    umbra_gpu_binding bindings[UMBRA_MAX_BINDINGS];
    umbra_launch launch;
    memcpy(&launch, umbra_constant_of(run->recording, &operands[UMBRA_AT_LAUNCH]), sizeof launch);
    for (uint32_t i = UMBRA_AT_BINDINGS; i < pass->operand_count; i++)
        bindings[i - UMBRA_AT_BINDINGS] = binding_at(run, &operands[i]);
    umbra_gpu_work work = {
        .pipeline = pipeline,
        .bindings = bindings,
        .push = umbra_constant_of(run->recording, &operands[UMBRA_AT_PUSH]),
        .counts = {launch.counts[0], launch.counts[1], launch.counts[2]},
        .indirect = {.buffer = range_at(run, &operands[UMBRA_AT_INDIRECT]).buffer,
                     .offset = launch.indirect_offset},
        .vertices = range_at(run, &operands[UMBRA_AT_VERTICES]).buffer,
        .clear = launch.clears ? launch.clear : NULL,
    };
    if (pass->kind == UMBRA_PASS_COMPUTE) {
        umbra_gpu_dispatch(run->batch, &work);
    } else {
        work.target = image_at(run, operands[UMBRA_AT_TARGET].index);
        umbra_gpu_draw(run->batch, &work);
    }
}

static umbra_gpu_place place_at(const executor *run, const umbra_operand *operand,
                                const uint64_t corner[2], umbra_subimage part)
{
    if (is_buffer(run, operand))
        return (umbra_gpu_place){.buffer = range_at(run, operand).buffer, .offset = corner[0]};
    return (umbra_gpu_place){.image = image_at(run, operand->index),
                             .x = (uint32_t)corner[0],
                             .y = (uint32_t)corner[1],
                             .level = part.level,
                             .layer = part.layer};
}

static void run_blit(const executor *run, const umbra_pass *pass, const umbra_operand *operands)
{
    umbra_region region;
    memcpy(&region, umbra_constant_of(run->recording, &operands[UMBRA_AT_REGION]), sizeof region);
    umbra_gpu_place to = place_at(run, &operands[UMBRA_AT_DESTINATION], region.to, region.to_part);
    if (pass->kind == UMBRA_PASS_FILL)
        umbra_gpu_fill(run->batch, (umbra_gpu_range){to.buffer, to.offset, region.size[0]},
                       (uint32_t)region.value);
    else
        umbra_gpu_copy(run->batch,
                       place_at(run, &operands[UMBRA_AT_SOURCE], region.from, region.from_part), to,
                       region.size[0], (uint32_t)region.size[1]);
}

static void run_step(executor *run, const umbra_step *step, umbra_gpu_pipeline *pipeline)
{
    const umbra_pass *pass = umbra_root_of(run->schedule, step);
    const umbra_operand *operands = run->schedule->plan.operands.items + pass->first_operand;
    if (pass->kind != UMBRA_PASS_FUNCTION)
        spend(run, cost_of(run, step));
    switch ((umbra_pass_kind)pass->kind) {
    case UMBRA_PASS_FUNCTION: run_fused(run, step, pipeline); break;
    case UMBRA_PASS_COMPUTE:
    case UMBRA_PASS_RENDER: run_shaders(run, pass, operands, pipeline); break;
    case UMBRA_PASS_COPY:
    case UMBRA_PASS_FILL: run_blit(run, pass, operands); break;
    case UMBRA_PASS_CLEAR: umbra_gpu_clear(run->batch, image_at(run, operands->index)); break;
    case UMBRA_PASS_MIPMAP:
        umbra_gpu_build_mipmaps(run->batch, image_at(run, operands->index));
        break;
    }
}

static bool has_only_direct_dispatches(const executor *run)
{
    for (size_t i = 0; i < run->schedule->steps.count; i++) {
        const umbra_pass *pass = umbra_root_of(run->schedule, &run->schedule->steps.items[i]);
        const umbra_operand *operands = run->schedule->plan.operands.items + pass->first_operand;
        if (pass->kind != UMBRA_PASS_FUNCTION &&
            (pass->kind != UMBRA_PASS_COMPUTE || is_buffer(run, &operands[UMBRA_AT_INDIRECT])))
            return false;
    }
    return true;
}

/* A barrier separates all earlier steps from all later ones, so the kind of barrier depends on
 * every step. */
static void run_steps(executor *run, umbra_pipeline *const *pipelines)
{
    void (*barrier)(umbra_gpu_batch *) =
        has_only_direct_dispatches(run) ? umbra_gpu_dispatch_barrier : umbra_gpu_barrier;
    for (size_t i = 0; i < run->schedule->steps.count; i++) {
        const umbra_step *step = &run->schedule->steps.items[i];
        if (step->after_barrier || run->is_profiled)
            barrier(run->batch);
        run_step(run, step, pipelines[i] ? pipelines[i]->gpu : NULL);
        if (run->is_profiled)
            umbra_gpu_batch_lap(run->batch);
    }
}

static umbra_status add_depth_buffers(const executor *run)
{
    const umbra_plan *plan = &run->schedule->plan;
    for (size_t i = 0; i < run->schedule->steps.count; i++) {
        const umbra_pass *pass = umbra_root_of(run->schedule, &run->schedule->steps.items[i]);
        if (pass->kind == UMBRA_PASS_RENDER &&
            umbra_program_of(plan->kernels.items[pass->kernel])->state.depth)
            UMBRA_TRY(umbra_gpu_image_add_depth(
                image_at(run, plan->operands.items[pass->first_operand + UMBRA_AT_TARGET].index)));
    }
    return UMBRA_OK;
}

static umbra_status make_guard(executor *run, umbra_job *job)
{
    const uint32_t zero = 0;
    if (!job->guard)
        UMBRA_TRY(umbra_gpu_buffer_create(job->object.context->gpu, sizeof zero, UMBRA_FOR_READBACK,
                                          &job->guard));
    run->guard = (umbra_gpu_range){.buffer = job->guard, .bytes = sizeof zero};
    return umbra_gpu_buffer_store(job->guard, &zero, sizeof zero);
}

static umbra_status begin(executor *run, umbra_job *job, umbra_route route)
{
    umbra_context *context = job->object.context;
    if (route.commands)
        return umbra_queue_begin_in(&context->queue, context->gpu, route.commands, &run->batch);
    for (uint32_t i = 0; i < run->schedule->plan.storages.count; i++)
        if (run->schedule->allocations[i].starts_replaced &&
            !umbra_is_buffer(&run->schedule->plan.storages.items[i]))
            umbra_gpu_image_will_be_replaced(image_at(run, i));
    return umbra_queue_begin(&context->queue, context->gpu, &run->batch);
}

static umbra_status submit(executor *run, umbra_job *job, const umbra_compiled *compiled,
                           umbra_route route)
{
    umbra_context *context = job->object.context;
    const umbra_schedule *schedule = run->schedule;
    for (size_t i = 0; i < schedule->transients.count; i++)
        UMBRA_TRY(umbra_pool_take(&context->pool, context->gpu, schedule->transients.items[i],
                                  &run->transients[i]));
    if (context->importer)
        UMBRA_TRY(context->importer->plan(run->recording, schedule));
    UMBRA_TRY(add_depth_buffers(run));
    if (compiled->is_guarded)
        UMBRA_TRY(make_guard(run, job));

    UMBRA_TRY(begin(run, job, route));
    if (context->importer)
        context->importer->acquire(run->recording, run->batch);
    if (run->recording->lists.count)
        run->lists = umbra_gpu_parameters(run->batch, run->recording->lists.items,
                                          run->recording->lists.count * sizeof(umbra_slot));
    if (run->is_profiled)
        umbra_gpu_batch_start_laps(run->batch, (uint32_t)schedule->steps.count);
    run_steps(run, compiled->pipelines);
    if (route.commands) {
        umbra_queue_hand_over(&context->queue, run->batch, job);
        return UMBRA_OK;
    }
    umbra_gpu_batch_set_sync(run->batch, route.sync);
    return umbra_queue_submit(&context->queue, run->batch, job);
}

umbra_status umbra_execute(umbra_job *job, const umbra_compiled *compiled,
                           const umbra_recording *recording, umbra_route route,
                           uint64_t *submissions)
{
    umbra_pool *pool = &job->object.context->pool;
    const umbra_schedule *schedule = &compiled->schedule;
    executor run = {
        .schedule = schedule,
        .recording = recording,
        .submissions = 1,
        .is_profiled = job->step_ms != NULL,
        .budget = route.commands ? INFINITY : job->object.context->library.traits.submission_budget,
        .transients = calloc(schedule->transients.count + 1, sizeof(void *))};
    if (!run.transients)
        return UMBRA_NO_MEMORY();
    umbra_status status = submit(&run, job, compiled, route);
    *submissions = status == UMBRA_OK ? run.submissions : 0;
    for (size_t i = 0; run.transients[i]; i++)
        umbra_pool_give_back(pool, schedule->transients.items[i], run.transients[i]);
    umbra_pool_end_round(pool);
    free(run.transients);
    return status;
}
