/* The state of one umbra_execute call, which execute.c and execute_fused.c share. */
#ifndef UMBRA_RUNTIME_EXECUTOR_H
#define UMBRA_RUNTIME_EXECUTOR_H

#include "runtime/compiled.h"

typedef struct umbra_executor {
    const umbra_schedule *schedule;
    const umbra_recording *recording;
    void **transients; /* each is a umbra_gpu_image or a umbra_gpu_buffer */
    umbra_gpu_batch *batch;
    umbra_gpu_range lists, guard;
    double budget, spent; /* estimated instructions in the current submission */
    uint64_t submissions;
    bool is_profiled; /* if so, a barrier separates all steps */
} umbra_executor;

static inline umbra_gpu_image *umbra_executor_image(const umbra_executor *exec, uint32_t storage)
{
    uint32_t shared = exec->schedule->allocations[storage].image;
    if (shared != UMBRA_NONE)
        return exec->transients[shared];
    const umbra_stored_image *image =
        (umbra_stored_image *)exec->recording->resources.items[storage].object;
    return image->is_wrapped ? umbra_gpu_working_image(image->gpu) : image->gpu;
}

/* Accounts for `cost` instructions. It starts a new submission first if the current one would
 * otherwise run long enough to risk the driver's watchdog. */
static inline void umbra_executor_spend(umbra_executor *exec, double cost)
{
    if (exec->spent > 0 && exec->spent + cost > exec->budget) {
        umbra_gpu_batch_split(exec->batch);
        exec->submissions++;
        exec->spent = 0;
    }
    exec->spent += cost;
}

static inline double umbra_executor_cost(const umbra_executor *exec, const umbra_step *step)
{
    double cost = 0;
    for (uint32_t call = 0; call < step->members.count; call++)
        cost += exec->recording->plan.costs
                    .items[exec->schedule->members.items[step->members.first + call].pass];
    return cost;
}

/* execute_fused.c: records the dispatches of a step of function passes. */
void umbra_record_fused_step(umbra_executor *exec, const umbra_step *step,
                             umbra_gpu_pipeline *pipeline);

#endif
