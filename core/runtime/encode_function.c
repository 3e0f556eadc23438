/* A call of a pixel, sampling or tile kernel, as one pass. What is compiled in depends on which
 * arguments are given, and hardly ever on their values, so animating them compiles nothing. */
#include "plan/schedule.h"
#include "runtime/call.h"

#include <string.h>

static umbra_status bind_list(const umbra_call *call, const umbra_parameter *param,
                              const umbra_arg *list, umbra_operand *out)
{
    umbra_recording *recording = &call->cb->recording;
    const umbra_gpu_traits *traits = umbra_gpu_get_traits(call->cb->object.context->gpu);
    uint32_t parts;
    UMBRA_TRY(umbra_count_parts(param, list, &parts));
    /* A kernel is bound to loop over it. */
    if (list->count >= traits->loop_budget)
        return UMBRA_UNSUPPORTED("'%s' has %zu items, and this device ends loops after %u steps",
                                 param->info.name, list->count, traits->loop_budget);
    size_t first = recording->lists.count, slots = list->count * parts;
    if (first + slots > traits->max_storage_bytes / UMBRA_SLOT_BYTES)
        return UMBRA_UNSUPPORTED(
            "with '%s', the command buffer's lists pass the device's limit of %u bytes",
            param->info.name, traits->max_storage_bytes);
    UMBRA_TRY(UMBRA_RESERVE(recording->lists, slots));
    for (size_t i = 0; i < list->count; i++)
        UMBRA_TRY(umbra_read_item(param, list, i, parts,
                                  (float *)(void *)&recording->lists.items[first + i * parts]));
    recording->lists.count += slots;
    const uint32_t header[] = {(uint32_t)list->count, (uint32_t)first, parts};
    return umbra_record_constant(call->cb, header, sizeof header, out);
}

umbra_status umbra_bind_constant(const umbra_call *call, size_t index, umbra_operand *out)
{
    const umbra_parameter *param = &call->program->signature.params[index];
    const umbra_arg *arg = umbra_call_value(call, index);
    *out = (umbra_operand){.kind = UMBRA_OPERAND_DEFAULT};
    if (param->kind == UMBRA_PARAM_SAMPLED ||
        (param->kind == UMBRA_PARAM_VALUE && arg->type == UMBRA_ARG_IMAGE)) {
        out->kind = UMBRA_OPERAND_ABSENT;
        return umbra_read_image(call->cb, param->info.name, arg, &(umbra_image *){0});
    }
    if (param->kind == UMBRA_PARAM_LIST)
        return bind_list(call, param, arg, out);
    if (param->kind == UMBRA_PARAM_CHOICE) {
        int choice;
        UMBRA_TRY(umbra_read_choice(param->info.name, arg, param->info.choices, &choice));
        *out = (umbra_operand){.kind = UMBRA_OPERAND_LITERAL, .index = (uint32_t)choice};
        return UMBRA_OK;
    }
    if (!call->given[index])
        return UMBRA_OK;

    uint32_t words[UMBRA_COUNT(param->default_words)] = {0};
    UMBRA_TRY(umbra_pack(param, arg, words));
    if (param->layout.scalar == UMBRA_BOOL)
        *out = (umbra_operand){.kind = UMBRA_OPERAND_LITERAL, .index = words[0]};
    else if (!param->is_variant || param->info.required ||
             memcmp(words, param->default_words, sizeof words) != 0)
        return umbra_record_constant(call->cb, words,
                                     (size_t)param->layout.columns * UMBRA_SLOT_BYTES, out);
    return UMBRA_OK;
}

static umbra_status bind_image(const umbra_call *call, size_t index, umbra_operand *out)
{
    umbra_image *image = call->given[index]->as.image;
    if (call->width)
        UMBRA_TRY(umbra_record_sized(call->cb, &image, call->width, call->height));
    if (call->program->signature.params[index].kind == UMBRA_PARAM_VALUE)
        return umbra_record_image(call->cb, image, UMBRA_OPERAND_PIXEL, out);
    /* Other threads would overwrite the pixels that this one samples. */
    if (image == call->dst)
        UMBRA_TRY(umbra_snapshot(call->cb, &image));
    UMBRA_TRY(umbra_record_image(call->cb, image, UMBRA_OPERAND_READ, out));
    out->edge = (uint8_t)call->edge;
    out->filter = (uint8_t)call->filter;
    return UMBRA_OK;
}

static umbra_status check_image_count(const umbra_call *call, uint32_t images)
{
    if (images <= UMBRA_MOST_FUSED_IMAGES)
        return UMBRA_OK;
    if (images > UMBRA_MAX_BINDINGS - UMBRA_FIXED_BINDINGS)
        return UMBRA_UNSUPPORTED("a pass reads at most %d images",
                                 UMBRA_MAX_BINDINGS - UMBRA_FIXED_BINDINGS);
    umbra_interface interface = umbra_dispatch_interface(&(umbra_step){.inputs.count = images});
    return umbra_gpu_check_interface(call->cb->object.context->gpu, &interface);
}

umbra_status umbra_encode_function(const umbra_call *call, umbra_output *out)
{
    const umbra_kernel_info *info = &call->program->signature.info;
    umbra_operand operands[UMBRA_MAX_PARAMS + 1];
    uint32_t images = 0;
    for (size_t i = 0; i < info->param_count; i++) {
        UMBRA_TRY(umbra_bind_constant(call, i, &operands[i]));
        images += operands[i].kind == UMBRA_OPERAND_ABSENT;
    }
    UMBRA_TRY(check_image_count(call, images));
    if (info->kind == UMBRA_KERNEL_SAMPLING || call->program->signature.is_tile)
        UMBRA_TRY(umbra_call_needs_size(call));
    for (size_t i = 0; i < info->param_count; i++)
        if (operands[i].kind == UMBRA_OPERAND_ABSENT)
            UMBRA_TRY(bind_image(call, i, &operands[i]));

    umbra_image *result = call->dst;
    bool is_field = umbra_call_gives_field(call);
    umbra_image_shape shape = {call->width, call->height, is_field ? UMBRA_R32F : UMBRA_RGBA32F,
                               false};
    if (!result)
        UMBRA_TRY(umbra_record_transient(call->cb, UMBRA_STORAGE_TRANSIENT, shape, &result));
    UMBRA_TRY(
        umbra_record_image(call->cb, result, UMBRA_OPERAND_REPLACE, &operands[info->param_count]));
    UMBRA_TRY(umbra_record_pass(call->cb, UMBRA_PASS_FUNCTION, call->program, operands,
                                info->param_count + 1));
    out->image = result;
    return UMBRA_OK;
}
