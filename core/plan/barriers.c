/* A step needs a barrier if it touches memory that was written since the last barrier, or writes
 * memory that was read since then. Steps between two barriers may overlap on the device. */
#include "plan/schedule.h"

/* The intervals between barriers are numbered from 1. */
typedef struct history {
    uint32_t touched_in, written_in;
} history;

static history *history_of(const umbra_schedule *schedule, history *all, uint32_t storage)
{
    uint32_t shared = schedule->allocations[storage].image;
    return &all[shared == UMBRA_NONE ? storage : schedule->plan.storages.count + shared];
}

umbra_status umbra_place_barriers(umbra_schedule *schedule)
{
    history *all =
        calloc(schedule->plan.storages.count + schedule->transients.count + 1, sizeof *all);
    if (!all)
        return UMBRA_NO_MEMORY();
    uint32_t stretch = 1;
    for (size_t i = 0; i < schedule->steps.count; i++) {
        umbra_step *step = &schedule->steps.items[i];
        UMBRA_EACH_NUMBER (input, schedule, step->inputs)
            step->after_barrier |= history_of(schedule, all, *input)->written_in == stretch;
        UMBRA_EACH_NUMBER (output, schedule, step->outputs)
            step->after_barrier |= history_of(schedule, all, *output)->touched_in == stretch;
        stretch += step->after_barrier;
        UMBRA_EACH_NUMBER (input, schedule, step->inputs)
            history_of(schedule, all, *input)->touched_in = stretch;
        UMBRA_EACH_NUMBER (output, schedule, step->outputs)
            *history_of(schedule, all, *output) = (history){stretch, stretch};
    }
    free(all);
    return UMBRA_OK;
}
