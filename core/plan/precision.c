/* Transients are 32-bit floats. Only colour that comes from 8-bit or half-float images alone, and
 * goes to such images alone, is kept as half floats, which halves its traffic. */
#include "plan/schedule.h"

typedef struct depth {
    bool from_deep, to_deep;
} depth;

static bool is_deep(umbra_format format)
{
    return format != UMBRA_RGBA8 && format != UMBRA_R8 && format != UMBRA_RGBA16F;
}

/* A generator's numbers have no depth to go by, so they count as deep. */
static bool comes_from_deep(const umbra_plan *plan, const umbra_pass *pass, const depth *depths)
{
    const umbra_parameter *params = plan->kernels.items[pass->kernel]->params;
    const umbra_operand *operands = plan->operands.items + pass->first_operand;
    bool has_input = false, deep = false;
    for (uint32_t i = 0; i + 1 < pass->operand_count; i++) {
        if (umbra_reads(&operands[i]) && !params[i].info.is_lookup) {
            has_input = true;
            deep |= depths[operands[i].index].from_deep;
        }
    }
    return deep || !has_input;
}

static void trace_depths(const umbra_schedule *schedule, depth *depths)
{
    const umbra_plan *plan = &schedule->plan;
    for (size_t i = 0; i < plan->storages.count; i++) {
        const umbra_storage *storage = &plan->storages.items[i];
        if (storage->kind != UMBRA_STORAGE_TRANSIENT)
            depths[i].from_deep = depths[i].to_deep = is_deep(storage->shape.format);
    }
    for (size_t i = 0; i < plan->passes.count; i++) {
        const umbra_pass *pass = &plan->passes.items[i];
        if (pass->kind == UMBRA_PASS_FUNCTION &&
            plan->storages.items[umbra_output_of(plan, pass)].kind == UMBRA_STORAGE_TRANSIENT)
            depths[umbra_output_of(plan, pass)].from_deep = comes_from_deep(plan, pass, depths);
    }
    for (size_t i = plan->passes.count; i-- > 0;) {
        const umbra_pass *pass = &plan->passes.items[i];
        if (schedule->roots[i] == UMBRA_NONE)
            continue;
        bool deep =
            pass->kind != UMBRA_PASS_FUNCTION || depths[umbra_output_of(plan, pass)].to_deep;
        UMBRA_EACH (operand, plan, pass)
            if (umbra_reads(operand) &&
                plan->storages.items[operand->index].kind == UMBRA_STORAGE_TRANSIENT)
                depths[operand->index].to_deep |= deep;
    }
}

umbra_status umbra_choose_formats(umbra_schedule *schedule)
{
    const umbra_plan *plan = &schedule->plan;
    depth *depths = calloc(plan->storages.count + 1, sizeof *depths);
    if (!depths)
        return UMBRA_NO_MEMORY();
    trace_depths(schedule, depths);
    for (size_t i = 0; i < plan->storages.count; i++) {
        const umbra_storage *storage = &plan->storages.items[i];
        bool may_be_half = storage->kind == UMBRA_STORAGE_TRANSIENT &&
                           storage->shape.format == UMBRA_RGBA32F && !depths[i].from_deep &&
                           !depths[i].to_deep;
        schedule->homes[i].format =
            may_be_half ? UMBRA_RGBA16F : (umbra_format)storage->shape.format;
    }
    free(depths);
    return UMBRA_OK;
}
