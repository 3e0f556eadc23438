/* Records a fused step: it gathers the constants and bindings that the generated shader declares,
 * and dispatches it. */
#include "runtime/executor.h"

#include <math.h>
#include <string.h>

static umbra_slot frame_slot(const umbra_window *window)
{
    umbra_slot slot = {{window->frame[0], window->frame[1]}};
    memcpy(slot.words + 2, (float[]){(float)window->frame[0], (float)window->frame[1]},
           sizeof(float[2]));
    return slot;
}

/* A move's footprint maps a pixel's centre to its source. The shader needs the inverse, which for a
 * flip or a quarter turn is the transpose. */
static void gather_move(const umbra_executor *exec, const umbra_step *step, uint32_t operand,
                        umbra_slot *slots)
{
    const umbra_plan *plan = &exec->recording->plan;
    const double(*map)[3] = umbra_plan_footprint(plan, operand)->to_source;
    const umbra_pass *pass = umbra_root_of(exec->schedule, step);
    for (uint32_t call = step->members.count; pass->first_operand > operand;)
        pass = umbra_call_of(exec->schedule, step, --call);
    for (int axis = 0; axis < 2; axis++) {
        double offset = map[0][axis] * (0.5 - map[0][2]) + map[1][axis] * (0.5 - map[1][2]) - 0.5;
        slots[0].words[axis] = (uint32_t)(int32_t)map[0][axis];
        slots[0].words[2 + axis] = (uint32_t)(int32_t)map[1][axis];
        slots[1].words[axis] = (uint32_t)(int32_t)offset;
        slots[1].words[2 + axis] =
            plan->windows.items[umbra_output_of(&exec->schedule->plan, pass)].frame[axis];
    }
}

/* Fills every slot except slots[1], which holds the rectangle to compute. */
static void gather_constants(const umbra_executor *exec, const umbra_step *step, umbra_slot *slots)
{
    const umbra_schedule *schedule = exec->schedule;
    const umbra_window *windows = exec->recording->plan.windows.items;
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
        gather_move(exec, step, *operand, next);
        next += UMBRA_SLOTS_A_MOVE;
    }
    for (uint32_t call = 0; call < step->members.count; call++) {
        UMBRA_EACH (operand, &schedule->plan, umbra_call_of(schedule, step, call)) {
            if (operand->kind == UMBRA_OPERAND_CONSTANT) {
                memcpy(next, umbra_constant_of(exec->recording, operand),
                       operand->slots * sizeof *next);
                next += operand->slots;
            }
        }
    }
}

/* Fills every binding except those of the constants and the lists. */
static void gather_bindings(const umbra_executor *exec, const umbra_step *step,
                            umbra_gpu_binding *bindings)
{
    const uint32_t *numbers = exec->schedule->numbers.items;
    for (uint32_t i = 0; i < step->outputs.count; i++)
        bindings[umbra_output_binding(step, i)] = (umbra_gpu_binding){
            .image = umbra_executor_image(exec, numbers[step->outputs.first + i])};
    for (uint32_t i = 0; i < step->inputs.count; i++)
        bindings[UMBRA_FIXED_BINDINGS + i] = (umbra_gpu_binding){
            .image = umbra_executor_image(exec, numbers[step->inputs.first + i]),
            .filter = UMBRA_FILTER_NEAREST};
    if (step->is_guarded)
        bindings[UMBRA_FIXED_BINDINGS + step->inputs.count] =
            (umbra_gpu_binding){.range = exec->guard};
}

/* Dispatches the rectangle in slots[1], from `first` up to `end`. A tile kernel's workgroups are
 * aligned to the whole frame, not to the rectangle. */
static void dispatch_block(const umbra_executor *exec, const umbra_step *step,
                           const umbra_slot *slots, umbra_gpu_work *work,
                           umbra_gpu_binding *bindings)
{
    const uint32_t *first = slots[1].words, *end = first + 2;
    umbra_gpu_range constants =
        umbra_gpu_parameters(exec->batch, slots, step->slots * sizeof *slots);
    bindings[UMBRA_BINDING_CONSTANTS] = (umbra_gpu_binding){.range = constants};
    /* With no lists nothing reads this binding, but it must be valid. */
    bindings[UMBRA_BINDING_LISTS] =
        (umbra_gpu_binding){.range = exec->lists.buffer ? exec->lists : constants};
    for (int axis = 0; axis < 2; axis++) {
        uint32_t lead = step->has_tile_kernel ? first[axis] % step->geometry.tile[axis] : 0;
        work->counts[axis] =
            (uint32_t)umbra_divide_up(end[axis] - first[axis] + lead, step->geometry.tile[axis]);
    }
    umbra_gpu_dispatch(exec->batch, work);
}

/* An expensive dispatch is split into horizontal bands of whole tiles. If one row of tiles is still
 * too expensive, the bands are split into blocks. */
void umbra_record_fused_step(umbra_executor *exec, const umbra_step *step,
                             umbra_gpu_pipeline *pipeline)
{
    umbra_gpu_binding bindings[UMBRA_MAX_BINDINGS];
    umbra_slot slots[UMBRA_MOST_FUSED_SLOTS];
    gather_constants(exec, step, slots);
    gather_bindings(exec, step, bindings);
    umbra_image_shape shape = umbra_shape_of(exec->schedule, step->domain);
    uint32_t layers = umbra_layer_count(shape.layers);
    double cost = (UMBRA_COST_OF_A_PIXEL + umbra_executor_cost(exec, step)) * layers;
    const double tile[] = {UMBRA_MIN(step->geometry.tile[0], shape.width),
                           UMBRA_MIN(step->geometry.tile[1], shape.height)};
    double tiles = fmax(floor(exec->budget / (cost * tile[0] * tile[1])), 1);
    uint32_t width = (uint32_t)fmin(tiles * tile[0], shape.width);
    uint32_t height =
        (uint32_t)fmin(fmax(floor(tiles / ceil(width / tile[0])), 1) * tile[1], shape.height);
    const uint32_t *corner = exec->recording->plan.windows.items[step->domain].corner;
    for (uint32_t y = 0; y < shape.height; y += height) {
        for (uint32_t x = 0; x < shape.width; x += width) {
            uint32_t across = UMBRA_MIN(width, shape.width - x),
                     down = UMBRA_MIN(height, shape.height - y);
            slots[1] = (umbra_slot){
                {corner[0] + x, corner[1] + y, corner[0] + x + across, corner[1] + y + down}};
            umbra_executor_spend(exec, cost * across * down);
            /* Blocks do not overlap, but a validation layer cannot tell. */
            if (x || y)
                umbra_gpu_dispatch_barrier(exec->batch);
            dispatch_block(
                exec, step, slots,
                &(umbra_gpu_work){.pipeline = pipeline, .bindings = bindings, .counts[2] = layers},
                bindings);
        }
    }
}
