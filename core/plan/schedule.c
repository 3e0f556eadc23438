#include "plan/schedule.h"

/* How many times as long as its unfused form a plan may take to compile, by the estimate. */
static const double most_slowdown = 2.5;

static umbra_status run_passes(const umbra_plan *plan, const umbra_cost_model *costs,
                               uint32_t added_weight, umbra_schedule *out)
{
    umbra_schedule_free(out);
    *out = (umbra_schedule){.costs = *costs, .added_weight = added_weight};
    out->roots = calloc(plan->passes.count + 1, sizeof *out->roots);
    out->allocations = calloc(plan->storages.count + 1, sizeof *out->allocations);
    out->stagings = calloc(plan->passes.count + 1, sizeof *out->stagings);
    if (!out->roots || !out->stagings || !out->allocations)
        return UMBRA_NO_MEMORY();
    UMBRA_TRY(umbra_plan_copy(plan, &out->plan));

    umbra_drop_dead(out);
    UMBRA_TRY(umbra_fuse(out));
    UMBRA_TRY(umbra_gather_steps(out));
    UMBRA_TRY(umbra_choose_formats(out));
    UMBRA_TRY(umbra_allocate_transients(out));
    UMBRA_TRY(umbra_place_barriers(out));
    umbra_tune_dispatches(out);
    return UMBRA_OK;
}

/* A long chain of few kernels, in no regular order, would fuse into many different shaders. Then
 * each may hold less. */
umbra_status umbra_schedule_plan(const umbra_plan *plan, const umbra_cost_model *costs,
                                 umbra_schedule *out)
{
    enum { LEAST_ADDED_WEIGHT = 250 };
    uint64_t unfused, fused;
    UMBRA_TRY(run_passes(plan, costs, 0, out));
    if (plan->unfused)
        return UMBRA_OK;
    UMBRA_TRY(umbra_estimate_compiling(out, &unfused));
    for (uint32_t added = UMBRA_MOST_ADDED_WEIGHT; added >= LEAST_ADDED_WEIGHT; added /= 2) {
        UMBRA_TRY(run_passes(plan, costs, added, out));
        UMBRA_TRY(umbra_estimate_compiling(out, &fused));
        if ((double)fused <= most_slowdown * (double)unfused)
            return UMBRA_OK;
    }
    return run_passes(plan, costs, 0, out);
}

void umbra_schedule_free(umbra_schedule *schedule)
{
    umbra_plan_free(&schedule->plan);
    free(schedule->roots);
    free(schedule->stagings);
    free(schedule->allocations);
    free(schedule->steps.items);
    free(schedule->calls.items);
    free(schedule->inputs.items);
    free(schedule->transients.items);
}
