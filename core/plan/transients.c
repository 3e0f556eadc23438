/* Transients whose lives do not overlap share one image. */
#include "plan/schedule.h"

/* The free images of each shape form a stack. */
typedef struct allocator {
    uint32_t *last_step;     /* by storage, counted from 1; 0 while unused and once released */
    umbra_index free_images; /* by shape: the top image, or UMBRA_NONE */
    uint32_t *next_free;     /* by image: the one under it */
} allocator;

static uint32_t first_free(const allocator *state, umbra_memory memory)
{
    uint32_t image = UMBRA_NONE;
    umbra_index_find(&state->free_images, umbra_memory_key(memory), &image);
    return image;
}

static umbra_status allocate(umbra_schedule *schedule, allocator *state, uint32_t storage)
{
    umbra_memory memory = umbra_memory_of(schedule, storage);
    uint32_t *image = &schedule->allocations[storage].image;
    *image = first_free(state, memory);
    if (*image != UMBRA_NONE)
        return umbra_index_set(&state->free_images, umbra_memory_key(memory),
                               state->next_free[*image]);
    *image = (uint32_t)schedule->transients.count;
    return UMBRA_PUSH(schedule->transients, memory);
}

static umbra_status release(const umbra_schedule *schedule, allocator *state, uint32_t storage)
{
    umbra_memory memory = umbra_memory_of(schedule, storage);
    uint32_t image = schedule->allocations[storage].image;
    state->last_step[storage] = 0;
    state->next_free[image] = first_free(state, memory);
    return umbra_index_set(&state->free_images, umbra_memory_key(memory), image);
}

static void find_lives(umbra_schedule *schedule, allocator *state)
{
    for (uint32_t number = 1; number <= schedule->steps.count; number++) {
        const umbra_step *step = &schedule->steps.items[number - 1];
        for (uint32_t call = 0; call < step->calls.count; call++) {
            UMBRA_EACH (operand, &schedule->plan, umbra_call_of(schedule, step, call)) {
                if (!umbra_touches_memory(schedule, operand))
                    continue;
                if (state->last_step[operand->index] == 0)
                    schedule->allocations[operand->index].starts_replaced = !umbra_reads(operand);
                state->last_step[operand->index] = number;
            }
        }
    }
}

/* Outputs are allocated before inputs are released, so that no step reads what it writes. */
static umbra_status allocate_for_step(umbra_schedule *schedule, allocator *state, uint32_t number)
{
    const umbra_plan *plan = &schedule->plan;
    const umbra_step *step = &schedule->steps.items[number - 1];
    UMBRA_EACH (operand, plan, umbra_root_of(schedule, step))
        if (umbra_touches_memory(schedule, operand) &&
            umbra_is_pooled(&plan->storages.items[operand->index]) &&
            schedule->allocations[operand->index].image == UMBRA_NONE)
            UMBRA_TRY(allocate(schedule, state, operand->index));
    for (uint32_t call = 0; call < step->calls.count; call++) {
        UMBRA_EACH (operand, plan, umbra_call_of(schedule, step, call)) {
            if (umbra_names_storage(operand) && state->last_step[operand->index] == number &&
                schedule->allocations[operand->index].image != UMBRA_NONE)
                UMBRA_TRY(release(schedule, state, operand->index));
        }
    }
    return UMBRA_OK;
}

umbra_status umbra_allocate_transients(umbra_schedule *schedule)
{
    size_t storages = schedule->plan.storages.count;
    allocator state = {.last_step = calloc(storages + 1, sizeof(uint32_t)),
                       .next_free = calloc(storages + 1, sizeof(uint32_t))};
    umbra_status status = state.last_step && state.next_free ? UMBRA_OK : UMBRA_NO_MEMORY();
    for (size_t i = 0; i < storages; i++)
        schedule->allocations[i].image = UMBRA_NONE;
    if (status == UMBRA_OK)
        find_lives(schedule, &state);
    for (uint32_t number = 1; status == UMBRA_OK && number <= schedule->steps.count; number++)
        status = allocate_for_step(schedule, &state, number);
    free(state.last_step);
    free(state.next_free);
    umbra_index_free(&state.free_images);
    return status;
}
