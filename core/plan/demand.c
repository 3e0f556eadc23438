/* Demand flows backwards, from a crop to everything that it depends on. A window's size depends
 * only on sizes and never on positions, so a crop that moves keeps its plan. */
#include "plan/plan.h"

#include <math.h>

typedef struct range {
    double first, length;
} range;

typedef struct demand {
    range axes[2];
    bool is_needed, is_whole;
} demand;

static range source_range(const umbra_footprint *footprint, int axis, const range from[2])
{
    const double *row = footprint->to_source[axis];
    double low = row[2], span = 0;
    for (int i = 0; i < 2; i++) {
        low += row[i] * (from[i].first + (row[i] < 0 ? from[i].length - 0.5 : 0.5));
        span += fabs(row[i]) * (from[i].length - 1);
    }
    double reach = ceil(footprint->reach[axis]);
    return (range){floor(low) - reach, ceil(span) + 1 + 2 * reach};
}

/* Slides a range into the frame. The result still includes the pixels that a nearby edge repeats or
 * mirrors. */
static range fit(range wanted, double frame, umbra_edge edge)
{
    double end = wanted.first + wanted.length;
    bool overhangs = wanted.first < 0 || end > frame, misses = end <= 0 || wanted.first >= frame;
    if (!(wanted.length < frame) || (edge == UMBRA_EDGE_WRAP && overhangs) ||
        (edge == UMBRA_EDGE_MIRROR && misses))
        return (range){0, frame};
    return (range){fmin(fmax(wanted.first, 0), frame - wanted.length), wanted.length};
}

static void add_range(demand *to, int axis, range more)
{
    range old = to->is_needed ? to->axes[axis] : more;
    double first = fmin(old.first, more.first);
    to->axes[axis] = (range){first, fmax(old.first + old.length, more.first + more.length) - first};
}

static void pass_on(const umbra_plan *plan, const umbra_operand *operand,
                    const umbra_footprint *footprint, const demand *from, demand *to)
{
    bool is_pixel = umbra_reads_pixel(operand);
    bool narrows =
        from && (is_pixel ? !from->is_whole : footprint && (footprint->crops || !from->is_whole));
    for (int axis = 0; narrows && axis < 2; axis++)
        add_range(to, axis,
                  is_pixel ? from->axes[axis]
                           : fit(source_range(footprint, axis, from->axes),
                                 plan->windows.items[operand->index].frame[axis], operand->edge));
    to->is_whole |= !narrows;
    to->is_needed = true;
}

/* Fixes a storage's window, once all its readers have been seen. An unneeded storage becomes one
 * pixel, so that its size does not affect the plan's hash. */
static void settle(umbra_plan *plan, uint32_t index, demand *wanted)
{
    umbra_storage *storage = &plan->storages.items[index];
    umbra_window *window = &plan->windows.items[index];
    window->is_unread = !wanted->is_needed;
    for (int axis = 0; axis < 2; axis++) {
        if (wanted->is_whole || !wanted->is_needed)
            wanted->axes[axis] = (range){0, wanted->is_whole ? window->frame[axis] : 1};
        window->corner[axis] = (uint32_t)wanted->axes[axis].first;
    }
    storage->shape.width = (uint32_t)wanted->axes[0].length;
    storage->shape.height = (uint32_t)wanted->axes[1].length;
    storage->is_window = !wanted->is_whole;
}

/* A cube map's texels are read by direction, so it has no windows. */
static bool can_be_window(const umbra_storage *storage)
{
    return (storage->kind == UMBRA_STORAGE_TRANSIENT || storage->kind == UMBRA_STORAGE_SOURCE) &&
           storage->shape.layers != UMBRA_CUBE;
}

/* One invocation writes all of a pass's results, so they share one window. */
static demand settle_outputs(umbra_plan *plan, const umbra_pass *pass, const demand *demands)
{
    demand all = {0};
    const umbra_operand *outputs = umbra_outputs_of(plan, pass);
    for (uint32_t i = 0; i < umbra_output_count(plan, pass); i++) {
        const umbra_storage *storage = &plan->storages.items[outputs[i].index];
        const demand *own = &demands[outputs[i].index];
        for (int axis = 0; own->is_needed && axis < 2; axis++)
            add_range(&all, axis, own->axes[axis]);
        all.is_whole |= own->is_whole || !can_be_window(storage);
        all.is_needed |= own->is_needed || umbra_is_visible(storage);
    }
    for (uint32_t i = 0; i < umbra_output_count(plan, pass); i++)
        settle(plan, outputs[i].index, &all);
    return all;
}

/* Whether anything depends on a pass that is not a function pass. */
static bool is_needed(const umbra_plan *plan, const umbra_pass *pass, const demand *demands)
{
    UMBRA_EACH (operand, plan, pass)
        if (umbra_writes(operand) && (demands[operand->index].is_needed ||
                                      umbra_is_visible(&plan->storages.items[operand->index])))
            return true;
    return false;
}

umbra_status umbra_plan_narrow(umbra_plan *plan)
{
    if (!plan->crops)
        return UMBRA_OK;
    demand *demands = calloc(plan->storages.count, sizeof *demands);
    if (!demands)
        return UMBRA_NO_MEMORY();
    for (size_t i = plan->passes.count; i-- > 0;) {
        const umbra_pass *pass = &plan->passes.items[i];
        bool is_function = pass->kind == UMBRA_PASS_FUNCTION;
        demand output = is_function ? settle_outputs(plan, pass, demands)
                                    : (demand){.is_needed = is_needed(plan, pass, demands)};
        for (uint32_t at = pass->first_operand + pass->operand_count; at-- > pass->first_operand;) {
            const umbra_operand *operand = &plan->operands.items[at];
            if (umbra_reads(operand) && output.is_needed)
                pass_on(plan, operand, umbra_plan_footprint(plan, at), is_function ? &output : NULL,
                        &demands[operand->index]);
        }
    }
    for (uint32_t i = 0; i < plan->storages.count; i++)
        if (plan->storages.items[i].kind == UMBRA_STORAGE_SOURCE)
            settle(plan, i, &demands[i]);
    free(demands);
    return UMBRA_OK;
}
