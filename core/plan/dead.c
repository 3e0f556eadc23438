#include "plan/schedule.h"

/* Walks backwards, so that one sweep also drops what only dead passes read. */
void umbra_drop_dead(umbra_schedule *schedule)
{
    const umbra_plan *plan = &schedule->plan;
    umbra_allocation *uses = schedule->allocations;
    for (uint32_t i = (uint32_t)plan->passes.count; i-- > 0;) {
        const umbra_pass *pass = &plan->passes.items[i];
        bool live = false;
        UMBRA_EACH (operand, plan, pass)
            live |=
                umbra_writes(operand) && (uses[operand->index].is_read ||
                                          umbra_is_visible(&plan->storages.items[operand->index]));
        UMBRA_EACH (operand, plan, pass)
            if (live && umbra_reads(operand))
                uses[operand->index].is_read = true;
        schedule->roots[i] = live ? i : UMBRA_NONE;
    }
}
