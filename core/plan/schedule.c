#include "plan/schedule.h"

umbra_status umbra_schedule_plan(const umbra_plan *plan, umbra_target target, umbra_schedule *out)
{
    out->target = target;
    out->roots = calloc(plan->passes.count + 1, sizeof *out->roots);
    out->homes = calloc(plan->storages.count + 1, sizeof *out->homes);
    if (!out->roots || !out->homes)
        return UMBRA_NO_MEMORY();
    UMBRA_TRY(umbra_plan_copy(plan, &out->plan));

    UMBRA_TRY(umbra_drop_dead(out));
    if (!plan->unfused)
        UMBRA_TRY(umbra_fuse(out));
    UMBRA_TRY(umbra_gather_steps(out));
    UMBRA_TRY(umbra_choose_formats(out));
    UMBRA_TRY(umbra_house_transients(out));
    UMBRA_TRY(umbra_place_barriers(out));
    umbra_tune_dispatches(out);
    return UMBRA_OK;
}

void umbra_schedule_free(umbra_schedule *schedule)
{
    umbra_plan_free(&schedule->plan);
    free(schedule->roots);
    free(schedule->homes);
    free(schedule->steps.items);
    free(schedule->calls.items);
    free(schedule->inputs.items);
    free(schedule->transients.items);
}
