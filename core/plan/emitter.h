/* What the parts of the emitter share. */
#ifndef UMBRA_PLAN_EMITTER_H
#define UMBRA_PLAN_EMITTER_H

#include "plan/schedule.h"

typedef struct emitter {
    const umbra_schedule *schedule;
    const umbra_step *step;
    umbra_text *out;
    uint32_t tile_call; /* or UMBRA_NONE */
} emitter;

#define EMIT(...) umbra_text_print(in->out, __VA_ARGS__)

/* emit_bindings.c: all that comes before the kernels' code, and one read of an input. */
void umbra_emit_bindings(const emitter *in);
void umbra_emit_fetch(const emitter *in, uint32_t input, const char *at);

/* emit_calls.c: a variable for each call's result, of the producers or of the rest. */
void umbra_emit_calls(const emitter *in, bool producers);
void umbra_emit_tile_call(const emitter *in);
void umbra_emit_image(const emitter *in, const umbra_operand *operand);

static inline const umbra_pass *pass_at(const emitter *in, uint32_t call)
{
    return umbra_call_of(in->schedule, in->step, call);
}

static inline const umbra_signature *kernel_at(const emitter *in, uint32_t call)
{
    return in->schedule->plan.kernels.items[pass_at(in, call)->kernel];
}

static inline const umbra_operand *operands_at(const emitter *in, uint32_t call)
{
    return in->schedule->plan.operands.items + pass_at(in, call)->first_operand;
}

static inline bool is_field(const emitter *in, uint32_t storage)
{
    return umbra_format_is_field(in->schedule->allocations[storage].format);
}

static inline uint32_t layers_of(const emitter *in, uint32_t storage)
{
    return in->schedule->plan.storages.items[storage].shape.layers;
}

static inline umbra_image_layout layout_of(const emitter *in, uint32_t storage)
{
    return umbra_layout_of(layers_of(in, storage));
}

static inline bool holds_bytes(const emitter *in, uint32_t storage)
{
    return umbra_formats[in->schedule->allocations[storage].format].sample_bytes == 1;
}

/* Its producers run in another frame than the rest. */
static inline bool changes_frame(const emitter *in)
{
    return in->step->staged && in->step->has_tile_kernel;
}

/* A half-float transient holds its values times this. They are at most 1, so that moves the
 * faintest of them clear of the smallest exponent. */
#define HALF_SCALE "16384.0"

static inline bool is_scaled(const emitter *in, uint32_t storage)
{
    return in->schedule->allocations[storage].format !=
           in->schedule->plan.storages.items[storage].shape.format;
}

static inline umbra_alpha alpha_at(const emitter *in, uint32_t call)
{
    return operands_at(in, call)[pass_at(in, call)->operand_count - 1].alpha;
}

/* A pixel kernel treats alpha like colour by running once more, on alpha alone. */
static inline bool runs_twice(const emitter *in, uint32_t call)
{
    return alpha_at(in, call) != UMBRA_ALPHA_OPACITY &&
           kernel_at(in, call)->info.kind == UMBRA_KERNEL_PIXEL &&
           kernel_at(in, call)->returns == UMBRA_RETURNS_EITHER;
}

static inline bool has_data_in_alpha(const emitter *in)
{
    for (uint32_t call = 0; call < in->step->calls.count; call++)
        if (alpha_at(in, call) == UMBRA_ALPHA_DATA)
            return true;
    return false;
}

/* The first call of the same code, whose number is the prefix of its names. */
static inline uint32_t first_call_of(const emitter *in, uint32_t call)
{
    uint32_t first = 0;
    while (!umbra_hash_equal(kernel_at(in, first)->identity, kernel_at(in, call)->identity))
        first++;
    return first;
}

/* The input that holds the storage, or the call that makes it if it is fused away. */
static inline uint32_t local_number(const emitter *in, uint32_t storage)
{
    const umbra_schedule *schedule = in->schedule;
    bool fused = umbra_is_fused_away(schedule, storage);
    uint32_t wanted = fused ? schedule->plan.storages.items[storage].writer : storage, number = 0;
    const uint32_t *list = fused ? schedule->calls.items + in->step->calls.first
                                 : schedule->inputs.items + in->step->inputs.first;
    while (list[number] != wanted)
        number++;
    return number;
}

/* Whether it is read with imageLoad. Every device has four storage images, outputs included. */
static inline bool is_loaded(const emitter *in, uint32_t input)
{
    const umbra_storage *storage =
        &in->schedule->plan.storages
             .items[in->schedule->inputs.items[in->step->inputs.first + input]];
    return in->schedule->costs.prefers_image_loads && input + in->step->output_count < 4 &&
           !storage->is_lent && !storage->shape.mips && !storage->shape.layers;
}

static inline uint32_t output_of(const emitter *in)
{
    return in->step->outputs[0];
}

static inline bool is_window(const emitter *in, uint32_t storage)
{
    return in->schedule->plan.storages.items[storage].is_window;
}

/* Which of its pass's results a storage is. */
static inline uint32_t result_number(const emitter *in, uint32_t storage)
{
    const umbra_plan *plan = &in->schedule->plan;
    const umbra_operand *outputs =
        umbra_outputs_of(plan, &plan->passes.items[plan->storages.items[storage].writer]);
    uint32_t number = 0;
    while (outputs[number].index != storage)
        number++;
    return number;
}

static inline bool has_shared_tile(const emitter *in)
{
    return in->step->has_shared_tile;
}

static inline const umbra_operand *position_at(const emitter *in, uint32_t call)
{
    return umbra_position_of(&in->schedule->plan, pass_at(in, call));
}

#endif
