/* Lists what each step reads, writes and must be given, and identifies its shader. */
#include "plan/fusion.h"

#include <string.h>

static umbra_span begin_span(const umbra_schedule *schedule, uint32_t count)
{
    return (umbra_span){(uint32_t)schedule->numbers.count, count};
}

static umbra_status list_storages(umbra_schedule *schedule, const umbra_pass *pass,
                                  bool (*counts)(const umbra_operand *), umbra_span *out)
{
    *out = begin_span(schedule, 0);
    UMBRA_EACH (operand, &schedule->plan, pass) {
        if (counts(operand)) {
            UMBRA_TRY(UMBRA_PUSH(schedule->numbers, operand->index));
            out->count++;
        }
    }
    return UMBRA_OK;
}

/* The shader is written from the fusion and the operands, without the plan's numbering. */
static umbra_hash hash_shader(const umbra_fusion *fusion)
{
    umbra_hash hash = {0};
    umbra_hash_add(&hash, &fusion->geometry, sizeof fusion->geometry);
    umbra_hash_add(&hash, fusion->calls, fusion->call_count * sizeof *fusion->calls);
    umbra_hash_add(&hash, fusion->values, fusion->value_count * sizeof *fusion->values);
    umbra_hash_add(&hash, fusion->reads, fusion->read_count * sizeof *fusion->reads);
    umbra_hash_add(&hash, fusion->tiles, fusion->tile_count * sizeof *fusion->tiles);
    for (uint32_t call = 0; call < fusion->call_count; call++) {
        umbra_operand operands[UMBRA_MAX_OPERANDS];
        uint32_t count = umbra_pass_at(fusion, call)->operand_count;
        memcpy(operands, umbra_operands_at(fusion, call), count * sizeof *operands);
        for (uint32_t i = 0; i < count; i++)
            operands[i].index = operands[i].kind == UMBRA_OPERAND_LITERAL ? operands[i].index : 0;
        umbra_hash_add(&hash, &umbra_kernel_at(fusion, call)->identity, sizeof(umbra_hash));
        umbra_hash_add(&hash, operands, count * sizeof *operands);
    }
    return hash;
}

static umbra_status describe_dispatch(umbra_schedule *schedule, umbra_step *step)
{
    umbra_fusion fusion;
    umbra_fusion_of(schedule, step, &fusion);
    uint32_t count = fusion.image_count + fusion.output_count + fusion.move_count;
    UMBRA_TRY(UMBRA_RESERVE(schedule->numbers, count));
    step->inputs = begin_span(schedule, fusion.input_count);
    step->images = begin_span(schedule, fusion.image_count);
    step->outputs = (umbra_span){step->images.first + fusion.image_count, fusion.output_count};
    step->moves = (umbra_span){step->outputs.first + fusion.output_count, fusion.move_count};
    schedule->numbers.count += count;
    uint32_t *numbers = schedule->numbers.items, *move = numbers + step->moves.first;
    for (uint32_t i = 0; i < fusion.value_count; i++) {
        if (fusion.values[i].image != UMBRA_NO_INDEX)
            numbers[step->images.first + fusion.values[i].image] = fusion.storages[i];
        if (fusion.values[i].output != UMBRA_NO_INDEX)
            numbers[step->outputs.first + fusion.values[i].output] = fusion.storages[i];
    }
    for (uint32_t call = 0; call < fusion.call_count; call++)
        UMBRA_EACH_READ (read, &fusion, call)
            if (read->way == UMBRA_BY_MOVING)
                *move++ = umbra_pass_at(&fusion, call)->first_operand + read->operand;
    step->domain = fusion.domain;
    step->slots = fusion.slots;
    step->shader = hash_shader(&fusion);
    step->weight = fusion.weight;
    step->geometry = fusion.geometry;
    step->has_tile_kernel = fusion.tile_call != UMBRA_NO_INDEX;
    step->shares_reads = fusion.shares_reads;
    step->is_guarded = fusion.is_guarded;
    return UMBRA_OK;
}

umbra_status umbra_describe_steps(umbra_schedule *schedule)
{
    for (size_t i = 0; i < schedule->steps.count; i++) {
        umbra_step *step = &schedule->steps.items[i];
        const umbra_pass *root = umbra_root_of(schedule, step);
        if (umbra_is_fused(schedule, step)) {
            UMBRA_TRY(describe_dispatch(schedule, step));
        } else {
            UMBRA_TRY(list_storages(schedule, root, umbra_reads, &step->inputs));
            UMBRA_TRY(list_storages(schedule, root, umbra_writes, &step->outputs));
        }
    }
    return UMBRA_OK;
}

umbra_interface umbra_dispatch_interface(const umbra_schedule *schedule, const umbra_step *step)
{
    umbra_interface interface = {
        .binding_count = UMBRA_FIXED_BINDINGS + step->inputs.count,
        .bindings = {UMBRA_BIND_STORAGE_IMAGE, UMBRA_BIND_UNIFORMS, UMBRA_BIND_BUFFER}};
    for (uint32_t i = 0; i < step->inputs.count; i++)
        interface.bindings[UMBRA_FIXED_BINDINGS + i] =
            umbra_is_loaded(schedule, schedule->numbers.items[step->inputs.first + i], i,
                            step->outputs.count)
                ? UMBRA_BIND_STORAGE_IMAGE
                : UMBRA_BIND_SAMPLED;
    if (step->is_guarded)
        interface.bindings[interface.binding_count++] = UMBRA_BIND_BUFFER;
    for (uint32_t i = 1; i < step->outputs.count; i++)
        interface.bindings[interface.binding_count++] = UMBRA_BIND_STORAGE_IMAGE;
    return interface;
}
