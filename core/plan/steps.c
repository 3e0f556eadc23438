/* Collects each root's passes into a step, and lists what the step must be given. */
#include "plan/schedule.h"

static umbra_status add_input(umbra_schedule *schedule, umbra_step *step, uint32_t storage)
{
    for (uint32_t i = 0; i < step->inputs.count; i++)
        if (schedule->inputs.items[step->inputs.first + i] == storage)
            return UMBRA_OK;
    step->inputs.count++;
    step->slots++;
    return UMBRA_PUSH(schedule->inputs, storage);
}

static umbra_status list_needs(umbra_schedule *schedule, umbra_step *step)
{
    step->inputs.first = (uint32_t)schedule->inputs.count;
    step->slots = UMBRA_FIXED_SLOTS;
    umbra_staging staging =
        schedule->stagings[umbra_root_of(schedule, step) - schedule->plan.passes.items];
    /* For a reach of 1 a tile saves too few reads, unless each of them would be computed. */
    bool is_computed = staging.operand && umbra_is_fused_away(schedule, staging.operand->index);
    step->shares_reads =
        staging.operand && !staging.is_for_tile_kernel && schedule->costs.has_fast_shared_memory;
    step->has_shared_tile = step->shares_reads && (is_computed || staging.operand->reach.value > 1);
    if (step->has_shared_tile || is_computed)
        step->staged = staging.operand;
    for (uint32_t call = 0; call < step->calls.count; call++) {
        const umbra_pass *pass = umbra_call_of(schedule, step, call);
        step->is_guarded |= umbra_caps_loops(&schedule->costs) &&
                            schedule->plan.kernels.items[pass->kernel]->may_overrun;
        UMBRA_EACH (operand, &schedule->plan, pass) {
            if (operand->kind == UMBRA_OPERAND_CONSTANT)
                step->slots += operand->slots;
            else if (umbra_reads(operand) && umbra_touches_memory(schedule, operand))
                UMBRA_TRY(add_input(schedule, step, operand->index));
            else if (umbra_touches_memory(schedule, operand))
                step->outputs[step->output_count++] = operand->index;
        }
    }
    return UMBRA_OK;
}

/* A counting sort by root. `cursors` holds each root's count, then where its next call goes. */
static umbra_status sort_calls(umbra_schedule *schedule, uint32_t *cursors)
{
    uint32_t pass_count = (uint32_t)schedule->plan.passes.count;
    const uint32_t *roots = schedule->roots;
    UMBRA_TRY(UMBRA_RESERVE(schedule->calls, pass_count));
    for (uint32_t i = 0; i < pass_count; i++) {
        if (roots[i] != UMBRA_NONE)
            cursors[roots[i]]++;
        if (roots[i] != i)
            continue;
        umbra_span calls = {(uint32_t)schedule->calls.count, cursors[i]};
        UMBRA_TRY(UMBRA_PUSH(schedule->steps, (umbra_step){.calls = calls}));
        schedule->calls.count += calls.count;
        cursors[i] = calls.first;
    }
    for (uint32_t i = 0; i < pass_count; i++)
        if (roots[i] != UMBRA_NONE)
            schedule->calls.items[cursors[roots[i]]++] = i;
    return UMBRA_OK;
}

umbra_status umbra_gather_steps(umbra_schedule *schedule)
{
    uint32_t *cursors = calloc(schedule->plan.passes.count + 1, sizeof *cursors);
    umbra_status status = cursors ? sort_calls(schedule, cursors) : UMBRA_NO_MEMORY();
    free(cursors);
    for (size_t i = 0; status == UMBRA_OK && i < schedule->steps.count; i++)
        if (umbra_root_of(schedule, &schedule->steps.items[i])->kind == UMBRA_PASS_FUNCTION)
            status = list_needs(schedule, &schedule->steps.items[i]);
    return status;
}
