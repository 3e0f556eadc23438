#include "plan/schedule.h"

/* Walks backwards, so that one sweep also drops what only dead passes read. */
umbra_status umbra_drop_dead(umbra_schedule *schedule)
{
    const umbra_plan *plan = &schedule->plan;
    bool *is_read = calloc(plan->storages.count + 1, sizeof *is_read);
    if (!is_read)
        return UMBRA_NO_MEMORY();
    for (uint32_t i = (uint32_t)plan->passes.count; i-- > 0;) {
        const umbra_pass *pass = &plan->passes.items[i];
        bool live = false;
        UMBRA_EACH (operand, plan, pass)
            live |=
                umbra_writes(operand) && (is_read[operand->index] ||
                                          umbra_is_visible(&plan->storages.items[operand->index]));
        UMBRA_EACH (operand, plan, pass)
            if (live && umbra_reads(operand))
                is_read[operand->index] = true;
        schedule->roots[i] = live ? i : UMBRA_NONE;
    }
    free(is_read);
    return UMBRA_OK;
}
