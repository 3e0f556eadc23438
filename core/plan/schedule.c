#include "plan/schedule.h"

#include <math.h>

/* How many times as long as its unfused form a plan may take to compile, by the estimate. */
static const double most_slowdown = 2.5;

umbra_status umbra_begin_schedule(const umbra_plan *plan, const umbra_cost_model *costs,
                                  uint32_t added_weight, umbra_schedule *out)
{
    umbra_schedule_free(out);
    *out = (umbra_schedule){.costs = *costs, .added_weight = added_weight};
    out->is_live = calloc(plan->passes.count + 1, sizeof *out->is_live);
    out->read_counts = calloc(plan->storages.count + 1, sizeof *out->read_counts);
    out->allocations = calloc(plan->storages.count + 1, sizeof *out->allocations);
    if (!out->is_live || !out->read_counts || !out->allocations)
        return UMBRA_NO_MEMORY();
    for (size_t i = 0; i < plan->storages.count; i++)
        out->allocations[i] =
            (umbra_allocation){.image = UMBRA_NONE, .format = plan->storages.items[i].shape.format};
    return umbra_plan_copy(plan, &out->plan);
}

static double largest_area_of(const umbra_schedule *schedule)
{
    const umbra_plan *plan = &schedule->plan;
    double largest = 0;
    for (size_t i = 0; i < plan->passes.count; i++)
        if (schedule->is_live[i] && plan->passes.items[i].kind == UMBRA_PASS_FUNCTION)
            largest =
                fmax(largest, umbra_area_of(plan, umbra_output_of(plan, &plan->passes.items[i])));
    return largest;
}

/* Forms the steps, and sums the weight of their distinct shaders, which estimates the time to
 * compile them. */
static umbra_status form_steps(const umbra_plan *plan, const umbra_cost_model *costs,
                               uint32_t added_weight, umbra_schedule *out, uint64_t *weight)
{
    UMBRA_TRY(umbra_begin_schedule(plan, costs, added_weight, out));
    umbra_drop_dead(out);
    out->largest_area = largest_area_of(out);
    UMBRA_TRY(umbra_fuse(out));
    UMBRA_TRY(umbra_choose_formats(out));
    UMBRA_TRY(umbra_describe_steps(out));

    umbra_index seen = {0};
    umbra_status status = UMBRA_OK;
    *weight = 0;
    for (size_t i = 0; status == UMBRA_OK && i < out->steps.count; i++) {
        const umbra_step *step = &out->steps.items[i];
        umbra_key key = {step->shader.low, step->shader.high};
        *weight += umbra_index_find(&seen, key, &(uint32_t){0}) ? 0 : step->weight;
        status = umbra_index_set(&seen, key, 0);
    }
    umbra_index_free(&seen);
    return status;
}

/* A long chain of a few kernels in an irregular order would fuse into many different shaders. In
 * that case the limit on each shader's weight is lowered. */
static umbra_status form_affordable_steps(const umbra_plan *plan, const umbra_cost_model *costs,
                                          umbra_schedule *out)
{
    enum { LEAST_ADDED_WEIGHT = 250 };
    uint64_t fused, unfused = 0;
    for (uint32_t added = UMBRA_MOST_ADDED_WEIGHT; !plan->unfused && added >= LEAST_ADDED_WEIGHT;
         added /= 2) {
        UMBRA_TRY(form_steps(plan, costs, added, out, &fused));
        if (fused > costs->affordable_weight && !unfused) {
            umbra_schedule plain = {0};
            umbra_status status = form_steps(plan, costs, 0, &plain, &unfused);
            umbra_schedule_free(&plain);
            UMBRA_TRY(status);
        }
        if ((double)fused <= costs->affordable_weight + most_slowdown * (double)unfused)
            return UMBRA_OK;
    }
    return form_steps(plan, costs, 0, out, &unfused);
}

umbra_status umbra_schedule_plan(const umbra_plan *plan, const umbra_cost_model *costs,
                                 umbra_schedule *out)
{
    UMBRA_TRY(form_affordable_steps(plan, costs, out));
    UMBRA_TRY(umbra_allocate_transients(out));
    return umbra_place_barriers(out);
}

void umbra_schedule_free(umbra_schedule *schedule)
{
    umbra_plan_free(&schedule->plan);
    free(schedule->is_live);
    free(schedule->read_counts);
    free(schedule->allocations);
    free(schedule->steps.items);
    free(schedule->members.items);
    free(schedule->numbers.items);
    free(schedule->transients.items);
}
