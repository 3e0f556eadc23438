/* An unsized transient takes the size of each pass that reads it. It depends on constants alone,
 * so a copy of its passes means the same wherever in the list it stands. */
#include "plan/plan.h"

typedef UMBRA_ARRAY(uint32_t) stack;

static umbra_key instance_key(uint32_t storage, umbra_image_shape size)
{
    return (umbra_key){storage, (uint64_t)size.width << 32 | size.height};
}

static uint32_t find_instance(const umbra_plan *plan, uint32_t storage, umbra_image_shape size)
{
    uint32_t instance = UMBRA_NONE;
    umbra_index_find(&plan->instances, instance_key(storage, size), &instance);
    return instance;
}

/* Copies the pass behind `unsized`, unless an input has no copy yet: then it names that one. */
static umbra_status try_to_copy(umbra_plan *plan, uint32_t unsized, umbra_image_shape size,
                                uint32_t *missing)
{
    umbra_pass pass = plan->passes.items[plan->storages.items[unsized].writer];
    umbra_operand operands[UMBRA_MAX_PARAMS + 1] = {{0}};
    for (uint32_t i = 0; i < pass.operand_count; i++) {
        operands[i] = plan->operands.items[pass.first_operand + i];
        if (!umbra_reads(&operands[i]))
            continue;
        *missing = operands[i].index;
        operands[i].index = find_instance(plan, *missing, size);
        if (operands[i].index == UMBRA_NONE)
            return UMBRA_OK;
    }
    *missing = UMBRA_NONE;
    size.format = plan->storages.items[unsized].shape.format;
    uint32_t copy;
    UMBRA_TRY(umbra_plan_add_storage(plan, UMBRA_STORAGE_TRANSIENT, size, &copy));
    operands[pass.operand_count - 1].index = copy;
    UMBRA_TRY(
        umbra_plan_add_pass(plan, UMBRA_PASS_FUNCTION, pass.kernel, operands, pass.operand_count));
    return umbra_index_set(&plan->instances, instance_key(unsized, size), copy);
}

/* A loop, as a chain may be too deep for the C stack. */
static umbra_status copy_all(umbra_plan *plan, stack *pending, umbra_image_shape size)
{
    while (pending->count) {
        uint32_t missing;
        UMBRA_TRY(try_to_copy(plan, pending->items[pending->count - 1], size, &missing));
        if (missing == UMBRA_NONE)
            pending->count--;
        else
            UMBRA_TRY(UMBRA_PUSH(*pending, missing));
    }
    return UMBRA_OK;
}

umbra_status umbra_plan_give_size(umbra_plan *plan, uint32_t *storage, uint32_t width,
                                  uint32_t height)
{
    umbra_image_shape size = {.width = width, .height = height};
    if (plan->storages.items[*storage].shape.width)
        return UMBRA_OK;
    if (find_instance(plan, *storage, size) == UMBRA_NONE) {
        stack pending = {0};
        umbra_status status = UMBRA_PUSH(pending, *storage);
        if (status == UMBRA_OK)
            status = copy_all(plan, &pending, size);
        free(pending.items);
        UMBRA_TRY(status);
    }
    *storage = find_instance(plan, *storage, size);
    return UMBRA_OK;
}
