#include "plan/schedule.h"

/* Walks backwards, so that one walk also drops what only dead passes read. A warm-up keeps all its
 * passes, because it needs their shaders. */
void umbra_drop_dead(umbra_schedule *schedule)
{
    const umbra_plan *plan = &schedule->plan;
    for (size_t i = plan->passes.count; i-- > 0;) {
        const umbra_pass *pass = &plan->passes.items[i];
        UMBRA_EACH (operand, plan, pass)
            schedule->is_live[i] |=
                umbra_writes(operand) &&
                (plan->form == UMBRA_WARM_UP || schedule->read_counts[operand->index] ||
                 umbra_is_visible(&plan->storages.items[operand->index]));
        UMBRA_EACH (operand, plan, pass)
            if (schedule->is_live[i] && umbra_reads(operand))
                schedule->read_counts[operand->index]++;
    }
}
