#include "host/imports.h"

#include "runtime/resources.h"

static umbra_stored_image *wrapped_at(const umbra_recording *recording, size_t storage)
{
    if (recording->plan.storages.items[storage].kind != UMBRA_STORAGE_IMAGE)
        return NULL;
    umbra_stored_image *image = (umbra_stored_image *)recording->resources.items[storage].object;
    return image->is_wrapped ? image : NULL;
}

static unsigned use_of(const umbra_plan *plan, const umbra_pass *pass, const umbra_operand *operand)
{
    ptrdiff_t at = operand - (plan->operands.items + pass->first_operand);
    if (pass->kind == UMBRA_PASS_FUNCTION)
        return umbra_writes(operand) ? UMBRA_USE_STORAGE : UMBRA_USE_SAMPLED;
    if (pass->kind != UMBRA_PASS_COMPUTE && pass->kind != UMBRA_PASS_RENDER)
        return umbra_writes(operand) ? UMBRA_USE_COPY_TO : UMBRA_USE_COPY_FROM;
    if (at == UMBRA_AT_TARGET)
        return UMBRA_USE_TARGET;
    const umbra_program *program = umbra_program_of(plan->kernels.items[pass->kernel]);
    return program->shaders.interface.bindings[at - UMBRA_AT_BINDINGS] == UMBRA_BIND_SAMPLED
               ? UMBRA_USE_SAMPLED
               : UMBRA_USE_STORAGE;
}

static void gather_uses(const umbra_schedule *schedule, const umbra_recording *recording)
{
    const umbra_plan *plan = &schedule->plan;
    for (size_t call = 0; call < schedule->members.count; call++) {
        const umbra_pass *pass = &plan->passes.items[schedule->members.items[call].pass];
        UMBRA_EACH (operand, plan, pass) {
            umbra_stored_image *image =
                umbra_names_storage(operand) ? wrapped_at(recording, operand->index) : NULL;
            if (image)
                image->uses |=
                    use_of(plan, pass, operand) | (umbra_writes(operand) ? UMBRA_USE_WRITES : 0) |
                    (schedule->allocations[operand->index].starts_replaced ? 0
                                                                           : UMBRA_USE_OLD_PIXELS);
        }
    }
}

static umbra_status plan_imports(const umbra_recording *recording, const umbra_schedule *schedule)
{
    for (size_t i = 0; i < recording->resources.count; i++) {
        umbra_stored_image *image = wrapped_at(recording, i);
        if (image)
            image->uses = 0;
    }
    gather_uses(schedule, recording);
    for (size_t i = 0; i < recording->resources.count; i++) {
        const umbra_stored_image *image = wrapped_at(recording, i);
        if (image && image->uses)
            UMBRA_TRY(umbra_gpu_plan_import(image->gpu, image->uses));
    }
    return UMBRA_OK;
}

static void acquire(const umbra_recording *recording, umbra_gpu_batch *batch)
{
    for (size_t i = 0; i < recording->resources.count; i++) {
        const umbra_stored_image *image = wrapped_at(recording, i);
        if (image && image->uses)
            umbra_gpu_acquire(batch, image->gpu);
    }
}

umbra_stored_image *umbra_wrapped_image_create(umbra_context *context, umbra_image_shape shape)
{
    static const umbra_importer importer = {plan_imports, acquire};
    umbra_stored_image *image = umbra_stored_image_create(context, shape);
    if (image)
        image->is_wrapped = true;
    context->importer = &importer;
    return image;
}
