#include "plan/plan.h"

#include <string.h>

umbra_status umbra_plan_add_storage(umbra_plan *plan, umbra_storage storage, uint32_t *out)
{
    *out = (uint32_t)plan->storages.count;
    storage.writer = UMBRA_NONE;
    UMBRA_TRY(UMBRA_RESERVE(plan->windows, 1));
    UMBRA_TRY(UMBRA_PUSH(plan->storages, storage));
    plan->crops |= storage.kind == UMBRA_STORAGE_SOURCE;
    return UMBRA_PUSH(plan->windows,
                      (umbra_window){.frame = {storage.shape.width, storage.shape.height}});
}

umbra_status umbra_plan_add_pass(umbra_plan *plan, umbra_pass_kind kind, uint32_t kernel,
                                 const umbra_operand *operands, size_t count)
{
    umbra_pass pass = {kind, kernel, (uint32_t)plan->operands.count, (uint32_t)count};
    UMBRA_TRY(UMBRA_RESERVE(plan->operands, count));
    UMBRA_TRY(UMBRA_RESERVE(plan->costs, 1));
    UMBRA_TRY(UMBRA_PUSH(plan->passes, pass));
    plan->costs.items[plan->costs.count++] = 0;
    for (size_t i = 0; i < count; i++) {
        if (umbra_writes(&operands[i]))
            plan->storages.items[operands[i].index].writer = (uint32_t)plan->passes.count - 1;
        plan->operands.items[plan->operands.count++] = operands[i];
    }
    return UMBRA_OK;
}

umbra_status umbra_plan_add_footprint(umbra_plan *plan, uint32_t operand, umbra_footprint footprint)
{
    plan->crops |= footprint.crops;
    return UMBRA_PUSH(plan->samplings, (umbra_sampling){operand, footprint});
}

static int compare_samplings(const void *a, const void *b)
{
    uint32_t first = ((const umbra_sampling *)a)->operand,
             second = ((const umbra_sampling *)b)->operand;
    return (first > second) - (first < second);
}

const umbra_footprint *umbra_plan_footprint(const umbra_plan *plan, uint32_t operand)
{
    const umbra_sampling *found =
        plan->samplings.count
            ? bsearch(&(umbra_sampling){.operand = operand}, plan->samplings.items,
                      plan->samplings.count, sizeof *found, compare_samplings)
            : NULL;
    return found ? &found->footprint : NULL;
}

void umbra_plan_cancel(umbra_plan *plan, uint32_t pass)
{
    umbra_pass cancelled = plan->passes.items[pass];
    plan->operands.items[cancelled.first_operand + cancelled.operand_count - 1].kind =
        UMBRA_OPERAND_ABSENT;
}

#define HASH_ARRAY(hash, array) \
    umbra_hash_add(hash, (array).items, (array).count * sizeof *(array).items)

umbra_hash umbra_plan_hash(const umbra_plan *plan)
{
    umbra_hash hash = {.low = plan->unfused, .high = plan->form};
    HASH_ARRAY(&hash, plan->passes);
    HASH_ARRAY(&hash, plan->operands);
    HASH_ARRAY(&hash, plan->storages);
    for (size_t i = 0; i < plan->kernels.count; i++)
        umbra_hash_add(&hash, &plan->kernels.items[i]->identity, sizeof(umbra_hash));
    return hash;
}

#define COPY_ARRAY(to, from)                                   \
    do {                                                       \
        UMBRA_TRY(UMBRA_RESERVE(to, (from).count));            \
        for (; (to).count < (from).count; (to).count++)        \
            (to).items[(to).count] = (from).items[(to).count]; \
    } while (0)

umbra_status umbra_plan_copy(const umbra_plan *plan, umbra_plan *out)
{
    out->form = plan->form;
    out->unfused = plan->unfused;
    COPY_ARRAY(out->passes, plan->passes);
    COPY_ARRAY(out->operands, plan->operands);
    COPY_ARRAY(out->storages, plan->storages);
    COPY_ARRAY(out->kernels, plan->kernels);
    return UMBRA_OK;
}

void umbra_plan_free(umbra_plan *plan)
{
    UMBRA_FREE_ARRAY(plan->passes);
    UMBRA_FREE_ARRAY(plan->operands);
    UMBRA_FREE_ARRAY(plan->storages);
    UMBRA_FREE_ARRAY(plan->kernels);
    UMBRA_FREE_ARRAY(plan->windows);
    UMBRA_FREE_ARRAY(plan->samplings);
    UMBRA_FREE_ARRAY(plan->costs);
}
