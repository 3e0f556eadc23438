/* Transients whose lives do not overlap share one image. */
#include "plan/schedule.h"

#include <string.h>

typedef struct housing {
    uint32_t *last_step; /* by storage, counted from 1; 0 while unused and once moved out */
    UMBRA_ARRAY(uint32_t) vacant;
} housing;

static umbra_status move_in(umbra_schedule *schedule, housing *state, uint32_t storage)
{
    umbra_image_shape shape = umbra_shape_of(schedule, storage);
    uint32_t *image = &schedule->homes[storage].image;
    for (size_t i = state->vacant.count; i-- > 0;) {
        *image = state->vacant.items[i];
        if (memcmp(&schedule->transients.items[*image], &shape, sizeof shape) == 0) {
            state->vacant.items[i] = state->vacant.items[--state->vacant.count];
            return UMBRA_OK;
        }
    }
    *image = (uint32_t)schedule->transients.count;
    return UMBRA_PUSH(schedule->transients, shape);
}

static void find_lives(umbra_schedule *schedule, housing *state)
{
    for (uint32_t number = 1; number <= schedule->steps.count; number++) {
        const umbra_step *step = &schedule->steps.items[number - 1];
        for (uint32_t call = 0; call < step->calls.count; call++) {
            UMBRA_EACH (operand, &schedule->plan, umbra_call_of(schedule, step, call)) {
                if (!umbra_touches_memory(schedule, operand))
                    continue;
                if (state->last_step[operand->index] == 0)
                    schedule->homes[operand->index].starts_replaced = !umbra_reads(operand);
                state->last_step[operand->index] = number;
            }
        }
    }
}

/* Outputs move in before inputs move out, so that no step reads what it writes. */
static umbra_status house_step(umbra_schedule *schedule, housing *state, uint32_t number)
{
    const umbra_plan *plan = &schedule->plan;
    const umbra_step *step = &schedule->steps.items[number - 1];
    UMBRA_EACH (operand, plan, umbra_root_of(schedule, step))
        if (umbra_touches_memory(schedule, operand) &&
            !umbra_is_visible(&plan->storages.items[operand->index]) &&
            schedule->homes[operand->index].image == UMBRA_NONE)
            UMBRA_TRY(move_in(schedule, state, operand->index));
    for (uint32_t call = 0; call < step->calls.count; call++) {
        UMBRA_EACH (operand, plan, umbra_call_of(schedule, step, call)) {
            if (!umbra_names_storage(operand) || state->last_step[operand->index] != number ||
                schedule->homes[operand->index].image == UMBRA_NONE)
                continue;
            state->last_step[operand->index] = 0;
            UMBRA_TRY(UMBRA_PUSH(state->vacant, schedule->homes[operand->index].image));
        }
    }
    return UMBRA_OK;
}

umbra_status umbra_house_transients(umbra_schedule *schedule)
{
    housing state = {.last_step = calloc(schedule->plan.storages.count + 1, sizeof(uint32_t))};
    if (!state.last_step)
        return UMBRA_NO_MEMORY();
    for (size_t i = 0; i < schedule->plan.storages.count; i++)
        schedule->homes[i].image = UMBRA_NONE;
    find_lives(schedule, &state);
    umbra_status status = UMBRA_OK;
    for (uint32_t number = 1; status == UMBRA_OK && number <= schedule->steps.count; number++)
        status = house_step(schedule, &state, number);
    free(state.last_step);
    free(state.vacant.items);
    return status;
}
