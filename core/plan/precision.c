/* Transients are 32-bit floats by default. One is stored as half floats, which halves its memory
 * traffic, only where that provably changes no 8-bit result by more than a level. Its values must
 * lie in 0..1, and every kernel between it and the 8-bit results must have a known gain. */
#include "plan/schedule.h"

#include <math.h>

/* Rounding to a half float has a relative error of at most 2^-11. Colour and alpha are both
 * rounded, and one is divided by the other, which makes a quarter of a level. */
static const float most_roundings = 3.5f;

typedef struct bounds {
    float gain;  /* the gain from it to the stored results; infinite if unknown */
    float spent; /* the roundings that come after it, each times its own gain */
} bounds;

static bool is_transient(const umbra_plan *plan, uint32_t storage)
{
    return plan->storages.items[storage].kind == UMBRA_STORAGE_TRANSIENT;
}

/* A kernel's @gain applies to its first image, and assumes that its other arguments are constants.
 * A tile kernel's @gain applies to all of its images. */
static float gain_of(const umbra_plan *plan, const umbra_pass *pass)
{
    if (pass->kind != UMBRA_PASS_FUNCTION)
        return INFINITY;
    const umbra_signature *kernel = plan->kernels.items[pass->kernel];
    uint32_t images = 0;
    UMBRA_EACH (operand, plan, pass)
        images += umbra_reads(operand);
    bool is_known =
        (images == 1 || kernel->is_tile) && umbra_reads(&plan->operands.items[pass->first_operand]);
    return is_known && kernel->gain > 0 && !kernel->out_count ? kernel->gain : INFINITY;
}

/* A stored result of bytes has a gain of 1. Any other stored result allows no error. */
static void bound_results(const umbra_plan *plan, bounds *all)
{
    for (uint32_t i = 0; i < plan->storages.count; i++) {
        bool has_bytes = umbra_formats[plan->storages.items[i].shape.format].sample_bytes == 1;
        if (!is_transient(plan, i))
            all[i].gain = has_bytes ? 1 : INFINITY;
    }
}

/* Returns the bounds after the output's own rounding. */
static bounds choose_format(umbra_schedule *schedule, uint32_t output, bounds known)
{
    umbra_allocation *allocation = &schedule->allocations[output];
    bool is_color = allocation->format == UMBRA_RGBA32F;
    if (is_transient(&schedule->plan, output) && allocation->is_stored &&
        (is_color ||
         (allocation->format == UMBRA_R32F && schedule->costs.gains_from_half_fields)) &&
        schedule->plan.storages.items[output].is_unit &&
        known.spent + known.gain <= most_roundings) {
        allocation->format = is_color ? UMBRA_RGBA16F : UMBRA_R16F;
        known.spent += known.gain;
    }
    return known;
}

/* Walks backwards, so that the readers of a transient have spent their share before it does. */
static void spend_roundings(umbra_schedule *schedule, bounds *all)
{
    const umbra_plan *plan = &schedule->plan;
    for (size_t i = plan->passes.count; i-- > 0;) {
        const umbra_pass *pass = &plan->passes.items[i];
        if (!schedule->is_live[i])
            continue;
        bounds after = {.gain = INFINITY};
        if (pass->kind == UMBRA_PASS_FUNCTION) {
            uint32_t output = umbra_output_of(plan, pass);
            bool is_small = plan->kernels.items[pass->kernel]->is_small;
            after = is_small ? all[output] : choose_format(schedule, output, all[output]);
        }
        float gain = after.gain * gain_of(plan, pass);
        UMBRA_EACH (operand, plan, pass) {
            if (umbra_reads(operand) && is_transient(plan, operand->index)) {
                bounds *input = &all[operand->index];
                input->gain = fmaxf(input->gain, gain);
                input->spent = fmaxf(input->spent, after.spent);
            }
        }
    }
}

umbra_status umbra_choose_formats(umbra_schedule *schedule)
{
    const umbra_plan *plan = &schedule->plan;
    /* Ranges and gains depend on numbers. */
    if (umbra_plan_is_general(plan))
        return UMBRA_OK;
    bounds *all = calloc(plan->storages.count + 1, sizeof *all);
    if (!all)
        return UMBRA_NO_MEMORY();
    bound_results(plan, all);
    spend_roundings(schedule, all);
    free(all);
    return UMBRA_OK;
}
