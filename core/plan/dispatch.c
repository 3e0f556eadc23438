/* What identifies a fused dispatch's shader, and what its pipeline is given. */
#include "plan/emitter.h"

/* An operand as the shader sees it, with none of the plan's numbering. */
typedef struct local_operand {
    umbra_operand operand;
    uint8_t is_fused_away, is_field, is_scaled, is_window, is_staged, is_producer, holds_bytes,
        loaded_format;
    uint8_t layout, has_own_layers, result, format;
} local_operand;

static local_operand localize(const emitter *in, const umbra_pass *pass,
                              const umbra_operand *operand)
{
    local_operand local = {*operand, .is_staged = operand == in->step->staged,
                           .is_producer = umbra_is_producer(in->schedule, pass)};
    if (operand->kind != UMBRA_OPERAND_LITERAL)
        local.operand.index = umbra_reads(operand) ? local_number(in, operand->index) : 0;
    if (umbra_names_storage(operand)) {
        local.is_fused_away = umbra_is_fused_away(in->schedule, operand->index);
        local.layout = (uint8_t)layout_of(in, operand->index);
        local.has_own_layers = layers_of(in, operand->index) != layers_of(in, output_of(in));
        if (umbra_writes(operand))
            local.format = (uint8_t)in->schedule->allocations[operand->index].format;
        else if (local.is_fused_away)
            local.result = (uint8_t)result_number(in, operand->index);
        local.is_field = is_field(in, operand->index);
        local.holds_bytes = umbra_is_sampled(operand) && holds_bytes(in, operand->index);
        if (umbra_reads(operand) && !local.is_fused_away && is_loaded(in, local.operand.index))
            local.loaded_format = (uint8_t)(1 + in->schedule->allocations[operand->index].format);
        local.is_scaled = is_scaled(in, operand->index);
        local.is_window = !local.is_fused_away && is_window(in, operand->index);
    }
    return local;
}

umbra_hash umbra_dispatch_hash(const umbra_schedule *schedule, const umbra_step *step)
{
    const emitter *in = &(emitter){.schedule = schedule, .step = step};
    umbra_hash hash = {.high = (uint64_t)step->group[0] << 32 | step->tile[1]};
    for (uint32_t call = 0; call < step->calls.count; call++) {
        local_operand local[UMBRA_MAX_OPERANDS];
        const umbra_pass *pass = pass_at(in, call);
        for (uint32_t i = 0; i < pass->operand_count; i++)
            local[i] = localize(in, pass, &operands_at(in, call)[i]);
        umbra_hash_add(&hash, &kernel_at(in, call)->identity, sizeof(umbra_hash));
        umbra_hash_add(&hash, local, pass->operand_count * sizeof *local);
    }
    return hash;
}

umbra_interface umbra_dispatch_interface(const umbra_schedule *schedule, const umbra_step *step)
{
    const emitter *in = &(emitter){.schedule = schedule, .step = step};
    umbra_interface interface = {
        .binding_count = UMBRA_FIXED_BINDINGS + step->inputs.count,
        .bindings = {UMBRA_BIND_STORAGE_IMAGE, UMBRA_BIND_UNIFORMS, UMBRA_BIND_BUFFER}};
    for (uint32_t i = 0; i < step->inputs.count; i++)
        interface.bindings[UMBRA_FIXED_BINDINGS + i] =
            is_loaded(in, i) ? UMBRA_BIND_STORAGE_IMAGE : UMBRA_BIND_SAMPLED;
    if (step->is_guarded)
        interface.bindings[interface.binding_count++] = UMBRA_BIND_BUFFER;
    for (uint32_t i = 1; i < step->output_count; i++)
        interface.bindings[interface.binding_count++] = UMBRA_BIND_STORAGE_IMAGE;
    return interface;
}
