/* Estimates of compile time. Unfused, a kernel compiles once however often it is called. Fused, it
 * compiles for each call, and again for each row of a thread. */
#include "plan/schedule.h"

enum {
    EMPTY_SHADER_WEIGHT = 1500,
    CONSTANT_WEIGHT = 10,
    COPIES_IN_A_TILE = 8,
    READS_OF_A_PRODUCER = 9,
    READS_FOR_EACH_COPY = 3
};

umbra_weight umbra_weight_of(const umbra_schedule *schedule, const umbra_pass *pass)
{
    const umbra_plan *plan = &schedule->plan;
    const umbra_signature *kernel = plan->kernels.items[pass->kernel];
    uint64_t weight = kernel->weight;
    UMBRA_EACH (operand, plan, pass)
        weight += operand->kind == UMBRA_OPERAND_CONSTANT ? CONSTANT_WEIGHT : 0;
    if (umbra_is_producer(schedule, pass) &&
        schedule->stagings[pass - plan->passes.items].is_for_tile_kernel)
        return (umbra_weight){.all = READS_FOR_EACH_COPY * weight};
    if (umbra_is_producer(schedule, pass) && !schedule->costs.has_fast_shared_memory)
        return (umbra_weight){.all = READS_OF_A_PRODUCER * weight};
    return kernel->is_tile ? (umbra_weight){.tile = weight} : (umbra_weight){weight, weight, 0};
}

umbra_weight umbra_add_weights(umbra_weight a, umbra_weight b)
{
    return (umbra_weight){a.all + b.all, UMBRA_MAX(a.heaviest, b.heaviest), a.tile + b.tile};
}

static uint32_t copies_of_code(umbra_weight weight, uint32_t rows)
{
    return weight.tile ? COPIES_IN_A_TILE : rows;
}

uint64_t umbra_added_weight(umbra_weight weight, uint32_t rows)
{
    return copies_of_code(weight, rows) * (weight.all - weight.heaviest);
}

static uint64_t shader_weight(const umbra_schedule *schedule, const umbra_step *step)
{
    umbra_weight weight = {0};
    for (uint32_t call = 0; call < step->calls.count; call++)
        weight = umbra_add_weights(weight,
                                   umbra_weight_of(schedule, umbra_call_of(schedule, step, call)));
    return EMPTY_SHADER_WEIGHT + weight.tile +
           copies_of_code(weight, step->tile[1] / UMBRA_MAX(step->group[1], 1)) * weight.all;
}

umbra_status umbra_estimate_compiling(const umbra_schedule *schedule, uint64_t *out)
{
    umbra_index seen = {0};
    umbra_status status = UMBRA_OK;
    *out = 0;
    for (size_t i = 0; status == UMBRA_OK && i < schedule->steps.count; i++) {
        const umbra_step *step = &schedule->steps.items[i];
        if (umbra_root_of(schedule, step)->kind != UMBRA_PASS_FUNCTION)
            continue;
        umbra_hash hash = umbra_dispatch_hash(schedule, step);
        umbra_key key = {hash.low, hash.high};
        if (!umbra_index_find(&seen, key, &(uint32_t){0}))
            *out += shader_weight(schedule, step);
        status = umbra_index_set(&seen, key, 0);
    }
    umbra_index_free(&seen);
    return status;
}
