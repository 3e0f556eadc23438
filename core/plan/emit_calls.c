/* The calls of a fused dispatch, as GLSL statements. */
#include "plan/emitter.h"

#include <string.h>

/* lavapipe 22.3 compiles a shader anew at every dispatch if a branch or loop depends on uniforms
 * alone. It cannot tell that a group's z never gets this far. */
static void emit_constant(const emitter *in, uint32_t call, size_t index)
{
    const umbra_parameter *param = &kernel_at(in, call)->params[index];
    bool is_list = param->kind == UMBRA_PARAMETER_LIST;
    EMIT("%s", is_list ? "umbra_list(" : "");
    if (in->schedule->costs.recompiles_uniform_branch)
        EMIT("gl_WorkGroupID.z == 65000u ? %s(0) : ", is_list ? "ivec3" : param->info.type);
    EMIT("umbra_k%u_%zu%s", call, index, is_list ? ")" : "");
}

static void emit_argument(const emitter *in, uint32_t call, size_t index);

static void emit_scale(const emitter *in, uint32_t call, const umbra_operand *operand)
{
    const umbra_signature *kernel = kernel_at(in, call);
    umbra_amount scale = kernel->params[operand - operands_at(in, call)].scale;
    EMIT("%s, ", scale.is_declared ? "true" : "false");
    umbra_text_add_float(in->out, scale.is_declared ? (float)scale.factor : 1);
    EMIT(" * vec2(%s", scale.by ? "" : "1");
    if (scale.by)
        emit_argument(in, call, (size_t)(scale.by - kernel->params));
    EMIT(")");
}

/* The members of kernels/lib/sample.glsl's Image. A staged image has no slot. */
static void emit_image(const emitter *in, uint32_t call, const umbra_operand *operand)
{
    bool is_grey = operand->edge == UMBRA_EDGE_TRANSPARENT, is_staged = operand == in->step->staged;
    umbra_image_layout layout = is_staged ? UMBRA_FLAT : layout_of(in, operand->index);
    uint32_t slot = is_staged ? 0 : local_number(in, operand->index);
    if (is_staged)
        EMIT("Image(umbra_staged_extent, -1");
    else
        EMIT("Image(umbra_extent%u, %u", slot, slot);
    if (layout == UMBRA_FLAT)
        EMIT(", 1, %u", layout);
    else
        EMIT(", umbra_layer_count%u, %u", slot, layout);
    EMIT(", %s, %s, %u, %u, %u, ", is_field(in, operand->index) && !is_grey ? "true" : "false",
         holds_bytes(in, operand->index) && operand->edge != UMBRA_EDGE_OUTSIDE ? "true" : "false",
         is_grey ? UMBRA_EDGE_CLEAR : operand->edge, operand->filter, operand->reach.kind);
    if (operand->reach.kind == UMBRA_REACH_CONSTANT)
        EMIT("umbra_k%u_%u, ", call, operand->reach.value);
    else
        EMIT("%u, ", operand->reach.value);
    emit_scale(in, call, operand);
    EMIT(")");
}

void umbra_emit_image(const emitter *in, const umbra_operand *operand)
{
    uint32_t call = 0;
    while (operand >= operands_at(in, call) + pass_at(in, call)->operand_count)
        call++;
    emit_image(in, call, operand);
}

static void emit_pixel(const emitter *in, uint32_t call, const umbra_operand *operand)
{
    uint32_t local = local_number(in, operand->index);
    if (!umbra_is_fused_away(in->schedule, operand->index))
        umbra_emit_fetch(in, local, "umbra_at_pixel");
    else if (umbra_is_producer(in->schedule, pass_at(in, local)) &&
             !umbra_is_producer(in->schedule, pass_at(in, call)))
        EMIT("%s",
             has_shared_tile(in) ? "umbra_staged(umbra_pixel)" : "umbra_produce(umbra_pixel)");
    else
        EMIT("umbra_v%u_%u", local, result_number(in, operand->index));
}

static void emit_argument(const emitter *in, uint32_t call, size_t index)
{
    const umbra_parameter *param = &kernel_at(in, call)->params[index];
    const umbra_operand *operand = &operands_at(in, call)[index];
    if (operand->kind == UMBRA_OPERAND_DEFAULT) {
        umbra_print_default(param, in->out);
    } else if (operand->kind == UMBRA_OPERAND_LITERAL) {
        EMIT(param->kind == UMBRA_PARAMETER_CHOICE || param->layout.scalar == UMBRA_INT
                 ? "%u"
                 : "bool(%u)",
             operand->index);
    } else if (operand->kind == UMBRA_OPERAND_CONSTANT) {
        emit_constant(in, call, index);
    } else if (umbra_is_sampled(operand)) {
        emit_image(in, call, operand);
    } else {
        EMIT("%s(", param->info.type);
        emit_pixel(in, call, operand);
        EMIT(")");
    }
}

/* Which channels of its colours a call works on. */
typedef enum lanes { ALL_LANES, COLOR_LANES, ALPHA_LANE } lanes;

/* With alpha as data, a field or a default of one number stands for all four channels. */
static const char *swizzle_of(const emitter *in, uint32_t call, size_t index, lanes which)
{
    const umbra_operand *operand = &operands_at(in, call)[index];
    bool is_grey =
        umbra_reads(operand)
            ? is_field(in, operand->index)
            : operand->kind == UMBRA_OPERAND_DEFAULT &&
                  kernel_at(in, call)->params[index].info.default_value.type == UMBRA_ARG_NUMBER;
    return which == COLOR_LANES || (is_grey && alpha_at(in, call) == UMBRA_ALPHA_DATA) ? "rgb"
                                                                                       : "aaa";
}

static void emit_call(const emitter *in, uint32_t call, lanes which)
{
    const umbra_signature *kernel = kernel_at(in, call);
    EMIT("umbra%u_%s(", first_call_of(in, call), kernel->function);
    for (uint32_t i = 0, result = 0; i + result < kernel->info.param_count + kernel->out_count;) {
        EMIT("%s", i + result ? ", " : "");
        if (result < kernel->out_count && kernel->outs[result].position == i + result) {
            EMIT("umbra_out%u_%u", call, result++);
            continue;
        }
        bool splits = which != ALL_LANES && strcmp(kernel->params[i].info.type, "vec4") == 0;
        EMIT("%s", splits ? "vec4((" : "");
        emit_argument(in, call, i);
        if (splits)
            EMIT(").%s, 1)", swizzle_of(in, call, i, which));
        i++;
    }
    EMIT(")");
}

static void emit_result(const emitter *in, uint32_t call)
{
    if (call == in->tile_call) {
        EMIT("umbra_emitted");
    } else if (runs_twice(in, call)) {
        EMIT("vec4(");
        emit_call(in, call, COLOR_LANES);
        EMIT(".rgb, ");
        emit_call(in, call, ALPHA_LANE);
        EMIT(".r)");
    } else {
        emit_call(in, call, ALL_LANES);
    }
}

/* What makes a vec4 of a value with so many channels, after "vec4(" and that value. */
static const char *widening_of(uint32_t channels)
{
    return channels == 1 ? ".xxx, 1)" : channels == 2 ? ".xy, 0, 1)" : ")";
}

static void emit_single_result(const emitter *in, uint32_t call)
{
    umbra_returns returns = kernel_at(in, call)->returns;
    bool gives_field = returns == UMBRA_RETURNS_FIELD ||
                       is_field(in, umbra_output_of(&in->schedule->plan, pass_at(in, call)));
    EMIT("    vec4 umbra_v%u_0 = vec4(", call);
    emit_result(in, call);
    EMIT("%s;\n", widening_of(gives_field ? 1 : returns == UMBRA_RETURNS_PAIR ? 2 : 4));
}

static void emit_several_results(const emitter *in, uint32_t call)
{
    static const char *const types[] = {NULL, "float", "vec2", NULL, "vec4"};
    const umbra_signature *kernel = kernel_at(in, call);
    for (uint32_t i = 0; i < kernel->out_count; i++)
        EMIT("    %s umbra_out%u_%u;\n", types[kernel->outs[i].channels], call, i);
    EMIT("    ");
    emit_call(in, call, ALL_LANES);
    EMIT(";\n");
    for (uint32_t i = 0; i < kernel->out_count; i++)
        EMIT("    vec4 umbra_v%u_%u = vec4(umbra_out%u_%u%s;\n", call, i, call, i,
             widening_of(kernel->outs[i].channels));
}

static void emit_alpha_switch(const emitter *in, uint32_t call)
{
    if (has_data_in_alpha(in) && call != UMBRA_NONE)
        EMIT("    umbra_alpha_is_data = %s;\n",
             alpha_at(in, call) == UMBRA_ALPHA_DATA ? "true" : "false");
}

/* `now` is where the call before was evaluated. NULL stands for the pixel itself. */
static void emit_move(const emitter *in, uint32_t call, const umbra_operand *now,
                      const umbra_operand *next)
{
    if (now == next || (now && next && now->index == next->index))
        return;
    EMIT("    umbra_move_to(");
    if (next)
        emit_pixel(in, call, next);
    EMIT("%s);\n", next ? "" : "vec4(vec2(umbra_pixel) + 0.5, 1, 1)");
}

void umbra_emit_calls(const emitter *in, bool producers)
{
    const umbra_operand *position = NULL;
    for (uint32_t call = 0; call < in->step->calls.count; call++) {
        if (umbra_is_producer(in->schedule, pass_at(in, call)) != producers)
            continue;
        emit_move(in, call, position, position_at(in, call));
        position = position_at(in, call);
        emit_alpha_switch(in, call);
        (kernel_at(in, call)->out_count ? emit_several_results : emit_single_result)(in, call);
    }
    emit_move(in, 0, position, NULL);
    emit_alpha_switch(in, in->tile_call);
}

void umbra_emit_tile_call(const emitter *in)
{
    emit_alpha_switch(in, in->tile_call);
    EMIT("    ");
    emit_call(in, in->tile_call, ALL_LANES);
    EMIT(";\n");
}
