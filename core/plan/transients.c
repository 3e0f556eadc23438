/* Transients whose lives do not overlap share one image. */
#include "plan/schedule.h"

/* The vacant images of each shape form a stack. */
typedef struct housing {
    uint32_t *last_step;   /* by storage, counted from 1; 0 while unused and once moved out */
    umbra_index vacant;    /* by shape: the top image, or UMBRA_NONE */
    uint32_t *next_vacant; /* by image: the one under it */
} housing;

static umbra_key key_of(umbra_image_shape shape)
{
    return (umbra_key){(uint64_t)shape.width << 32 | shape.height,
                       (uint64_t)shape.format << 32 | shape.mipmapped};
}

static uint32_t top_vacancy(const housing *state, umbra_image_shape shape)
{
    uint32_t image = UMBRA_NONE;
    umbra_index_find(&state->vacant, key_of(shape), &image);
    return image;
}

static umbra_status move_in(umbra_schedule *schedule, housing *state, uint32_t storage)
{
    umbra_image_shape shape = umbra_shape_of(schedule, storage);
    uint32_t *image = &schedule->homes[storage].image;
    *image = top_vacancy(state, shape);
    if (*image != UMBRA_NONE)
        return umbra_index_set(&state->vacant, key_of(shape), state->next_vacant[*image]);
    *image = (uint32_t)schedule->transients.count;
    return UMBRA_PUSH(schedule->transients, shape);
}

static umbra_status move_out(const umbra_schedule *schedule, housing *state, uint32_t storage)
{
    umbra_image_shape shape = umbra_shape_of(schedule, storage);
    uint32_t image = schedule->homes[storage].image;
    state->last_step[storage] = 0;
    state->next_vacant[image] = top_vacancy(state, shape);
    return umbra_index_set(&state->vacant, key_of(shape), image);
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
            if (umbra_names_storage(operand) && state->last_step[operand->index] == number &&
                schedule->homes[operand->index].image != UMBRA_NONE)
                UMBRA_TRY(move_out(schedule, state, operand->index));
        }
    }
    return UMBRA_OK;
}

umbra_status umbra_house_transients(umbra_schedule *schedule)
{
    size_t storages = schedule->plan.storages.count;
    housing state = {.last_step = calloc(storages + 1, sizeof(uint32_t)),
                     .next_vacant = calloc(storages + 1, sizeof(uint32_t))};
    umbra_status status = state.last_step && state.next_vacant ? UMBRA_OK : UMBRA_NO_MEMORY();
    for (size_t i = 0; i < storages; i++)
        schedule->homes[i].image = UMBRA_NONE;
    if (status == UMBRA_OK)
        find_lives(schedule, &state);
    for (uint32_t number = 1; status == UMBRA_OK && number <= schedule->steps.count; number++)
        status = house_step(schedule, &state, number);
    free(state.last_step);
    free(state.next_vacant);
    umbra_index_free(&state.vacant);
    return status;
}
