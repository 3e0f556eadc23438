#include "runtime/verify.h"

#include "plan/schedule.h"
#include "shader/spirv.h"

#include <string.h>

umbra_status umbra_verify_spirv(umbra_gpu *gpu, const umbra_text *spirv, uint32_t *instructions,
                                uint32_t group[3])
{
    const umbra_device_traits *traits = umbra_gpu_get_traits(gpu);
    umbra_spirv_needs needs;
    UMBRA_TRY(umbra_spirv_survey(spirv, &needs));
    *instructions += needs.instructions;
    memcpy(group, needs.group, sizeof needs.group);
    const uint32_t *most = traits->max_group_size;
    if (group[0] > most[0] || group[1] > most[1] || group[2] > most[2] ||
        (uint64_t)group[0] * group[1] * group[2] > traits->max_group_threads)
        return UMBRA_UNSUPPORTED(
            "a workgroup size of %u x %u x %u is past the device's limit of %u "
            "threads, within %u x %u x %u",
            group[0], group[1], group[2], traits->max_group_threads, most[0], most[1], most[2]);
    if (needs.shared_bytes > traits->max_shared_bytes)
        return UMBRA_UNSUPPORTED("%llu bytes of shared memory are past the device's limit of %u",
                                 (unsigned long long)needs.shared_bytes, traits->max_shared_bytes);
    if (needs.extension)
        return UMBRA_UNSUPPORTED("the shader needs %s, which umbra does not enable",
                                 needs.extension);
    for (uint32_t i = 0; i < needs.capability_count; i++)
        UMBRA_TRY(umbra_gpu_check_capability(gpu, needs.capabilities[i]));
    return UMBRA_OK;
}

umbra_status umbra_verify_shaders(umbra_gpu *gpu, umbra_program *program)
{
    const umbra_shaders *shaders = &program->shaders;
    uint32_t most = umbra_gpu_get_traits(gpu)->max_uniform_bytes;
    for (size_t i = 0; i < shaders->count; i++) {
        UMBRA_TRY(umbra_verify_spirv(gpu, &shaders->spirv[i], &program->instructions,
                                     program->signature.group));
        if (shaders->count == 2 && shaders->stores[i])
            UMBRA_TRY(umbra_gpu_check_capability(gpu, i ? UMBRA_CAPABILITY_FRAGMENT_STORES
                                                        : UMBRA_CAPABILITY_VERTEX_STORES));
    }
    for (uint32_t i = 0; i < shaders->interface.binding_count; i++)
        if (shaders->block_bytes[i] > most)
            return UMBRA_UNSUPPORTED("a uniform block of %u bytes is past the device's limit of %u",
                                     shaders->block_bytes[i], most);
    return umbra_gpu_check_interface(gpu, &shaders->interface);
}

/* Plans a trial of the kernel: one pass, in which every argument that can be a constant is one. */
static umbra_status plan_trial(umbra_signature *signature, umbra_plan *plan)
{
    umbra_operand operands[UMBRA_MAX_PARAMS + UMBRA_MAX_RESULTS];
    umbra_storage image = {.kind = UMBRA_STORAGE_IMAGE, .shape = {1, 1, .format = UMBRA_RGBA32F}};
    uint32_t input, output;
    UMBRA_TRY(UMBRA_PUSH(plan->kernels, signature));
    UMBRA_TRY(umbra_plan_add_storage(plan, image, &input));
    size_t count = signature->info.param_count;
    for (size_t i = 0; i < count; i++) {
        const umbra_parameter *param = &signature->params[i];
        if (param->kind == UMBRA_PARAMETER_SAMPLED)
            operands[i] = (umbra_operand){.kind = UMBRA_OPERAND_READ, .index = input};
        else if (param->kind == UMBRA_PARAMETER_CHOICE)
            operands[i] = (umbra_operand){.kind = UMBRA_OPERAND_LITERAL};
        else
            operands[i] = (umbra_operand){.kind = UMBRA_OPERAND_CONSTANT,
                                          .slots = UMBRA_MAX(param->layout.columns, 1)};
    }
    for (uint32_t i = 0; i < UMBRA_MAX(signature->out_count, 1); i++) {
        UMBRA_TRY(umbra_plan_add_storage(plan, image, &output));
        operands[count++] = (umbra_operand){.kind = UMBRA_OPERAND_REPLACE, .index = output};
    }
    return umbra_plan_add_pass(plan, UMBRA_PASS_FUNCTION, 0, operands, count);
}

umbra_status umbra_verify_function(umbra_context *context, umbra_signature *signature,
                                   const umbra_unit *unit)
{
    umbra_plan plan = {0};
    umbra_schedule schedule = {0};
    umbra_text glsl = {0}, spirv = {0};
    uint32_t instructions = 0, group[3];
    umbra_status status = plan_trial(signature, &plan);
    if (status == UMBRA_OK)
        status = umbra_schedule_plan(&plan, &umbra_gpu_costs, &schedule);
    if (status == UMBRA_OK) {
        umbra_emit_glsl(&schedule, schedule.steps.items, &glsl);
        status = umbra_compile(&context->compiler, &glsl, UMBRA_STAGE_COMPUTE, unit, &spirv);
    }
    if (status == UMBRA_OK)
        status = umbra_about(unit->files.items[0].path,
                             umbra_verify_spirv(context->gpu, &spirv, &instructions, group));
    umbra_text_free(&spirv);
    umbra_text_free(&glsl);
    umbra_schedule_free(&schedule);
    umbra_plan_free(&plan);
    return status;
}
