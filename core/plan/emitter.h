/* What the parts of the emitter share. */
#ifndef UMBRA_PLAN_EMITTER_H
#define UMBRA_PLAN_EMITTER_H

#include "plan/fusion.h"

typedef struct emitter {
    const umbra_fusion *fusion;
    const umbra_step *step;
    umbra_text *out;
    bool changes_frame;     /* some calls run in another frame than the domain's */
    bool has_positions;     /* some calls are evaluated at an image of positions */
    bool has_data_in_alpha; /* some calls treat alpha as data */
} emitter;

#define EMIT(...) umbra_text_print(in->out, __VA_ARGS__)

/* emit_bindings.c: all that comes before the kernels' code. */
void umbra_emit_bindings(const emitter *in);

/* emit_reads.c: expressions that read an input at any layer, and any value at a pixel of the
 * dispatch's current layer. */
void umbra_emit_fetch(const emitter *in, uint32_t value, const char *at, const char *layer);
void umbra_emit_value(const emitter *in, uint32_t value, const char *at);

/* Emits an Image argument for a call, and the code that goes before and after a kernel that takes
 * one. */
void umbra_emit_image(const emitter *in, uint32_t call, const umbra_fused_read *read);
void umbra_begin_sampling(const emitter *in, uint32_t call);
void umbra_end_sampling(const emitter *in, uint32_t call);

/* emit_calls.c: a variable for each result of the calls that have a bit in `calls`. */
void umbra_emit_calls(const emitter *in, uint64_t calls, bool is_main);
void umbra_emit_tile_call(const emitter *in);

/* emit_stages.c: a function for each stage of the main line, and the code that runs all stages but
 * the last. */
void umbra_emit_stages(const emitter *in);
void umbra_emit_early_stages(const emitter *in);

/* A half-float transient holds its values multiplied by this. They are at most 1, so this keeps the
 * smallest of them clear of the denormal range. */
#define HALF_SCALE "16384.0"

static inline const umbra_fused_value *value_at(const emitter *in, uint32_t value)
{
    return &in->fusion->values[value];
}

static inline bool is_field(const emitter *in, uint32_t value)
{
    return umbra_channels_of(in->fusion, value) == 1;
}

static inline umbra_image_layout domain_layout(const emitter *in)
{
    return umbra_layout_of(
        in->fusion->schedule->plan.storages.items[in->fusion->domain].shape.layers);
}

/* The swizzle that selects a value's channels, and the text after "vec4(" that widens them
 * again. */
static inline const char *swizzle_for(uint32_t channels)
{
    return channels == 1 ? ".x" : channels == 2 ? ".xy" : "";
}

static inline const char *type_for(uint32_t channels)
{
    return channels == 1 ? "float" : channels == 2 ? "vec2" : "vec4";
}

static inline const char *widening_for(uint32_t channels)
{
    return channels == 1 ? ".xxx, 1)" : channels == 2 ? ".xy, 0, 1)" : ")";
}

static inline umbra_alpha alpha_at(const emitter *in, uint32_t call)
{
    return umbra_operands_at(in->fusion, call)[umbra_pass_at(in->fusion, call)->operand_count - 1]
        .alpha;
}

/* NULL if that operand reads no image. */
static inline const umbra_fused_read *read_of(const emitter *in, uint32_t call, size_t operand)
{
    UMBRA_EACH_READ (read, in->fusion, call)
        if (read->operand == operand)
            return read;
    return NULL;
}

static inline const umbra_fused_read *position_at(const emitter *in, uint32_t call)
{
    const umbra_operand *position =
        umbra_position_of(&in->fusion->schedule->plan, umbra_pass_at(in->fusion, call));
    return position ? read_of(in, call, (size_t)(position - umbra_operands_at(in->fusion, call)))
                    : NULL;
}

/* The call whose number prefixes this call's names. Calls of the same kernel share its code, unless
 * it samples images. */
static inline uint32_t code_of(const emitter *in, uint32_t call)
{
    const umbra_signature *kernel = umbra_kernel_at(in->fusion, call);
    uint32_t first = kernel->samples ? call : 0;
    while (!umbra_hash_equal(umbra_kernel_at(in->fusion, first)->identity, kernel->identity))
        first++;
    return first;
}

#endif
