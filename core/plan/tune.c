/* The shape of a dispatch's groups, and how many rows each thread takes. Neither depends on the
 * image's size, so one pipeline serves every size. */
#include "plan/schedule.h"

#include <string.h>

enum { MOST_ROWS_FOR_MEMORY = 4 };

enum { MOST_WEIGHT_IN_EIGHT_ROWS = 1000, MOST_WEIGHT_IN_FOUR_ROWS = 20000 };

/* Four rows of this many iterations fit the loop budget that they share on lavapipe. */
enum { MOST_REPEATED_LOOPS = 16000 };

static size_t pixel_bytes(const umbra_schedule *schedule, uint32_t storage)
{
    return umbra_format_pixel_bytes(schedule->allocations[storage].format);
}

/* More bytes in flight than fill the bus only cost registers. A table stays in the cache, so it
 * does not count. */
static uint32_t rows_for_memory(const umbra_schedule *schedule, const umbra_step *step)
{
    size_t widest = 1;
    for (uint32_t call = 0; call < step->calls.count; call++) {
        const umbra_pass *pass = umbra_call_of(schedule, step, call);
        const umbra_signature *kernel = schedule->plan.kernels.items[pass->kernel];
        for (uint32_t i = 0; i < pass->operand_count; i++) {
            const umbra_operand *operand = &schedule->plan.operands.items[pass->first_operand + i];
            bool is_table = i < kernel->info.param_count && kernel->params[i].info.is_lookup &&
                            umbra_is_sampled(operand);
            if (umbra_touches_memory(schedule, operand) && !is_table)
                widest = UMBRA_MAX(widest, pixel_bytes(schedule, operand->index));
        }
    }
    return (uint32_t)UMBRA_MIN(schedule->costs.bytes_in_flight / widest, MOST_ROWS_FOR_MEMORY);
}

/* Rows share a thread's set-up and whatever depends on x alone, but each is a copy of the code. */
static uint32_t rows_for_code(const umbra_schedule *schedule, const umbra_step *step,
                              umbra_weight weight, uint64_t loops)
{
    if (weight.all > MOST_WEIGHT_IN_FOUR_ROWS || loops > MOST_REPEATED_LOOPS)
        return 1;
    uint32_t rows =
        loops || weight.all > MOST_WEIGHT_IN_EIGHT_ROWS * (step->shares_reads ? 8 : 1) ? 4 : 8;
    while (rows > 1 && umbra_added_weight(weight, rows) > schedule->added_weight)
        rows /= 2;
    return rows;
}

static void tune(const umbra_schedule *schedule, umbra_step *step)
{
    umbra_weight weight = {0};
    uint64_t loops = 0;
    bool has_state = false;
    for (uint32_t call = 0; call < step->calls.count; call++) {
        const umbra_pass *pass = umbra_call_of(schedule, step, call);
        const umbra_signature *kernel = schedule->plan.kernels.items[pass->kernel];
        if (kernel->is_tile) {
            step->has_tile_kernel = true;
            memcpy(step->group, kernel->group, sizeof step->group);
            memcpy(step->tile, kernel->tile, sizeof step->tile);
            return;
        }
        weight = umbra_add_weights(weight, umbra_weight_of(schedule, pass));
        loops += kernel->loops;
        has_state |= kernel->has_state;
    }
    const umbra_cost_model *costs = &schedule->costs;
    /* A kernel that does not count its loops most likely loops over its window. */
    bool is_counted = !step->shares_reads || umbra_caps_loops(costs) || loops < UMBRA_UNKNOWN_LOOPS;
    uint32_t rows = has_state ? 1 : rows_for_code(schedule, step, weight, is_counted ? loops : 0);
    if (step->has_shared_tile) {
        /* Large tiles have small borders, and a thread's rows share what they read. */
        bool is_near = step->staged->reach.value <= 4;
        rows = UMBRA_MIN(rows, is_near ? 4 : step->staged->reach.value <= 8 ? 2 : 1);
        step->group[0] = is_near ? 32 : 16;
    } else if (step->shares_reads) {
        step->group[0] = 32;
    } else {
        rows = costs->bytes_in_flight ? UMBRA_MIN(rows, rows_for_memory(schedule, step)) : rows;
        step->group[0] = costs->workgroup_width;
    }
    step->tile[0] = step->group[0];
    step->group[1] = UMBRA_GROUP_THREADS / step->group[0];
    step->tile[1] = step->group[1] * rows;
}

void umbra_tune_dispatches(umbra_schedule *schedule)
{
    for (size_t i = 0; i < schedule->steps.count; i++)
        if (umbra_root_of(schedule, &schedule->steps.items[i])->kind == UMBRA_PASS_FUNCTION)
            tune(schedule, &schedule->steps.items[i]);
}
