/* The calls of a fused dispatch, as GLSL statements. Value N is in the variable umbra_vN. */
#include "plan/emitter.h"

#include <string.h>

/* One call, in the main line or in a function. */
typedef struct site {
    uint32_t call;
    bool is_main;
} site;

static const umbra_signature *kernel_at(const emitter *in, site at)
{
    return umbra_kernel_at(in->fusion, at.call);
}

/* lavapipe 22.3 recompiles a shader at every dispatch if a branch or loop depends only on uniforms.
 * So constants also depend on the workgroup's z, in a way that never changes them but that lavapipe
 * cannot see through. */
static void emit_constant(const emitter *in, site at, size_t index)
{
    const umbra_parameter *param = &kernel_at(in, at)->params[index];
    bool is_list = param->kind == UMBRA_PARAMETER_LIST;
    EMIT("%s", is_list ? "umbra_list(" : "");
    if (in->fusion->schedule->costs.recompiles_uniform_branch)
        EMIT("gl_WorkGroupID.z == 65000u ? %s(0) : ", is_list ? "ivec3" : param->info.type);
    EMIT("umbra_k%u_%zu%s", at.call, index, is_list ? ")" : "");
}

static void emit_pixel(const emitter *in, site at, const umbra_fused_read *read)
{
    if (at.is_main && read->tile != UMBRA_NO_INDEX) {
        const umbra_tile *tile = &in->fusion->tiles[read->tile];
        EMIT("vec4(umbra_tiles%u[umbra_own_texel%u + umbra_own_row * %u]%s", tile->channels,
             read->tile, tile->width, widening_for(tile->channels));
    } else if (read->way == UMBRA_FROM_MEMORY) {
        umbra_emit_value(in, read->value, "umbra_at_pixel");
    } else {
        EMIT("umbra_v%u", read->value);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): a scale is never an Image itself */
static void emit_argument(const emitter *in, site at, size_t index)
{
    const umbra_parameter *params = kernel_at(in, at)->params, *param = &params[index];
    const umbra_operand *operand = &umbra_operands_at(in->fusion, at.call)[index];
    if (operand->kind == UMBRA_OPERAND_DEFAULT) {
        umbra_print_default(param, in->out);
    } else if (operand->kind == UMBRA_OPERAND_LITERAL) {
        EMIT(param->kind == UMBRA_PARAMETER_CHOICE || param->layout.scalar == UMBRA_INT
                 ? "%u"
                 : "bool(%u)",
             operand->index);
    } else if (operand->kind == UMBRA_OPERAND_CONSTANT) {
        emit_constant(in, at, index);
    } else if (umbra_is_sampled(operand)) {
        umbra_emit_image(in, at.call, read_of(in, at.call, index));
        umbra_text_add_float(in->out, param->scale.is_declared ? (float)param->scale.factor : 1);
        EMIT(" * vec2(%s", param->scale.by ? "" : "1");
        if (param->scale.by)
            emit_argument(in, at, (size_t)(param->scale.by - params));
        EMIT("))");
    } else {
        EMIT("%s(", param->info.type);
        emit_pixel(in, at, read_of(in, at.call, index));
        EMIT(")");
    }
}

/* Which channels of its colours a call works on. */
typedef enum lanes { ALL_LANES, COLOR_LANES, ALPHA_LANE } lanes;

/* With alpha as data, a field or a default of one number stands for all four channels. */
static const char *swizzle_of(const emitter *in, site at, size_t index, lanes which)
{
    const umbra_fused_read *read = read_of(in, at.call, index);
    bool is_grey =
        read ? is_field(in, read->value)
             : umbra_operands_at(in->fusion, at.call)[index].kind == UMBRA_OPERAND_DEFAULT &&
                   kernel_at(in, at)->params[index].info.default_value.type == UMBRA_ARG_NUMBER;
    return which == COLOR_LANES || (is_grey && alpha_at(in, at.call) == UMBRA_ALPHA_DATA) ? "rgb"
                                                                                          : "aaa";
}

static void emit_call(const emitter *in, site at, lanes which)
{
    const umbra_signature *kernel = kernel_at(in, at);
    EMIT("umbra%u_%s(", code_of(in, at.call), kernel->function);
    for (uint32_t i = 0, result = 0; i + result < kernel->info.param_count + kernel->out_count;) {
        EMIT("%s", i + result ? ", " : "");
        if (result < kernel->out_count && kernel->outs[result].position == i + result) {
            EMIT("umbra_out%u_%u", at.call, result++);
            continue;
        }
        bool splits = which != ALL_LANES && strcmp(kernel->params[i].info.type, "vec4") == 0;
        EMIT("%s", splits ? "vec4((" : "");
        emit_argument(in, at, i);
        if (splits)
            EMIT(").%s, 1)", swizzle_of(in, at, i, which));
        i++;
    }
    EMIT(")");
}

/* A pixel kernel treats alpha like colour by running once more, on alpha alone. */
static bool runs_twice(const emitter *in, site at)
{
    return alpha_at(in, at.call) != UMBRA_ALPHA_OPACITY &&
           kernel_at(in, at)->info.kind == UMBRA_KERNEL_PIXEL &&
           kernel_at(in, at)->returns == UMBRA_RETURNS_EITHER;
}

/* If the main line moves to follow a value, the call that would have fetched the value has nothing
 * to do. */
static void emit_result(const emitter *in, site at)
{
    const umbra_fused_read *first = read_of(in, at.call, 0);
    if (at.call == in->fusion->tile_call) {
        EMIT("umbra_emitted");
    } else if (first && first->way == UMBRA_BY_MOVING) {
        EMIT("umbra_v%u", first->value);
    } else if (runs_twice(in, at)) {
        EMIT("vec4(");
        emit_call(in, at, COLOR_LANES);
        EMIT(".rgb, ");
        emit_call(in, at, ALPHA_LANE);
        EMIT(".r)");
    } else {
        emit_call(in, at, ALL_LANES);
    }
}

static void emit_single_result(const emitter *in, site at)
{
    umbra_returns returns = kernel_at(in, at)->returns;
    uint32_t value = in->fusion->calls[at.call].first_result;
    uint32_t channels = returns == UMBRA_RETURNS_FIELD ? 1 : returns == UMBRA_RETURNS_PAIR ? 2 : 4;
    EMIT("    vec4 umbra_v%u = vec4(", value);
    emit_result(in, at);
    EMIT("%s;\n", widening_for(UMBRA_MIN(channels, umbra_channels_of(in->fusion, value))));
}

static void emit_several_results(const emitter *in, site at)
{
    const umbra_signature *kernel = kernel_at(in, at);
    for (uint32_t i = 0; i < kernel->out_count; i++)
        EMIT("    %s umbra_out%u_%u;\n", type_for(kernel->outs[i].channels), at.call, i);
    EMIT("    ");
    emit_call(in, at, ALL_LANES);
    EMIT(";\n");
    for (uint32_t i = 0; i < kernel->out_count; i++)
        EMIT("    vec4 umbra_v%u = vec4(umbra_out%u_%u%s;\n",
             in->fusion->calls[at.call].first_result + i, at.call, i,
             widening_for(kernel->outs[i].channels));
}

/* Rounds as a store to bytes would, so that the result is the same whether or not the value is
 * stored. */
static void emit_rounding(const emitter *in, site at)
{
    uint32_t first = in->fusion->calls[at.call].first_result;
    for (uint32_t i = first; i < first + umbra_results_at(in->fusion, at.call); i++)
        EMIT("    umbra_v%u = roundEven(255.0 * umbra_saturate(umbra_v%u)) / 255.0;\n", i, i);
}

static void emit_alpha_switch(const emitter *in, uint32_t call)
{
    if (in->has_data_in_alpha && call != UMBRA_NO_INDEX)
        EMIT("    umbra_alpha_is_data = %s;\n",
             alpha_at(in, call) == UMBRA_ALPHA_DATA ? "true" : "false");
}

/* `now` is where the previous call was evaluated. NULL stands for the pixel itself. */
static void emit_position(const emitter *in, site at, const umbra_fused_read *now,
                          const umbra_fused_read *next)
{
    if (now == next || (now && next && now->value == next->value))
        return;
    EMIT("    umbra_evaluate_at(");
    if (next)
        emit_pixel(in, at, next);
    EMIT("%s);\n", next ? "" : "vec4(vec2(umbra_pixel) + 0.5, 1, 1)");
}

void umbra_emit_calls(const emitter *in, uint64_t calls, bool is_main)
{
    const umbra_fused_read *position = NULL;
    for (site at = {0, is_main}; at.call < in->fusion->call_count; at.call++) {
        if (!(calls >> at.call & 1))
            continue;
        emit_position(in, at, position, position_at(in, at.call));
        position = position_at(in, at.call);
        emit_alpha_switch(in, at.call);
        (kernel_at(in, at)->out_count ? emit_several_results : emit_single_result)(in, at);
        if (kernel_at(in, at)->gives_bytes)
            emit_rounding(in, at);
    }
    emit_position(in, (site){0}, position, NULL);
    if (is_main)
        emit_alpha_switch(in, in->fusion->tile_call);
}

void umbra_emit_tile_call(const emitter *in)
{
    emit_alpha_switch(in, in->fusion->tile_call);
    EMIT("    ");
    emit_call(in, (site){in->fusion->tile_call, true}, ALL_LANES);
    EMIT(";\n");
}
