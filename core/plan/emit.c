/* A fused dispatch as GLSL: its kernels' code, and one function that calls them in a row. */
#include "plan/emitter.h"

#include <stdio.h>
#include <string.h>

static bool is_included_before(const emitter *in, uint32_t call, const umbra_embedded_file *file)
{
    while (call-- > 0)
        for (size_t i = 0; i < kernel_at(in, call)->include_count; i++)
            if (kernel_at(in, call)->includes[i] == file)
                return true;
    return false;
}

/* Only once a window's loops are unrolled can the driver see which reads a thread's rows share. It
 * does not do that by itself, so the kernel's loops are asked to, unless it has wishes of its own.
 */
static bool unrolls(const emitter *in, uint32_t call)
{
    enum { MOST_UNROLLED_REACH = 4, MOST_UNROLLED_WEIGHT = 8000 };
    const umbra_signature *kernel = kernel_at(in, call);
    bool is_near = false;
    UMBRA_EACH (operand, &in->schedule->plan, pass_at(in, call))
        is_near |= umbra_is_sampled(operand) && operand->reach.kind == UMBRA_REACH_LITERAL &&
                   operand->reach.value <= MOST_UNROLLED_REACH;
    return is_near && in->schedule->costs.gains_from_unrolling && !kernel->has_long_loop &&
           kernel->weight <= MOST_UNROLLED_WEIGHT && !strstr(kernel->code, "[[");
}

static void emit_kernel(const emitter *in, uint32_t call)
{
    const umbra_signature *kernel = kernel_at(in, call);
    for (size_t i = 0; i < kernel->include_count; i++)
        if (!is_included_before(in, call, kernel->includes[i]))
            umbra_embedded_add(in->out, kernel->includes[i]);
    if (unrolls(in, call))
        EMIT("#extension GL_EXT_control_flow_attributes : require\n#define for [[unroll]] for\n");
    char prefix[24];
    snprintf(prefix, sizeof prefix, "umbra%u_", call);
    umbra_print_code(kernel, prefix, in->out);
    EMIT("%s", unrolls(in, call) ? "\n#undef for\n" : "");
}

/* Settles what devices do differently when they store. Some truncate to half floats, which would
 * darken a little at every pass, and some turn NaN into 1 where the format has no NaN. The min()
 * changes no pixel, but makes that guard a clamp to 0..1, which is cheaper on NVIDIA's GPUs. */
static void emit_storable(const emitter *in, uint32_t number)
{
    uint32_t output = in->step->outputs[number];
    umbra_format format = in->schedule->allocations[output].format;
    EMIT("#line 1 \"fused\"\nvec4 umbra_storable%u(vec4 v) {\n", number);
    if (is_scaled(in, output))
        EMIT("    v *= " HALF_SCALE ";\n");
    if (umbra_formats[format].is_float && umbra_formats[format].sample_bytes == 2)
        EMIT("    vec4 nearest = uintBitsToFloat(floatBitsToUint(v) + 0x1000u & 0xffffe000u);\n"
             "    return mix(v, nearest, lessThan(abs(v), vec4(65504)));\n}\n");
    else if (umbra_formats[format].is_float)
        EMIT("    return v;\n}\n");
    else
        EMIT("    return min(mix(vec4(0), v, greaterThan(v, vec4(0))), 1.0);\n}\n");
}

static void emit_moves(const emitter *in)
{
    EMIT("void umbra_visit(ivec2 at) {\n"
         "    umbra_pixel = at;\n    umbra_xy = vec2(at) + 0.5;\n    umbra_uv = umbra_xy / "
         "umbra_size;\n}\n");
    for (uint32_t call = 0; call < in->step->calls.count; call++) {
        if (position_at(in, call)) {
            EMIT("void umbra_move_to(vec4 place) {\n"
                 "    umbra_xy = place.xy;\n    umbra_uv = umbra_xy / umbra_size;\n    umbra_step "
                 "= place.z;\n}\n");
            return;
        }
    }
}

/* One pixel of the staged image. A kernel may be in the middle of its own. */
static void emit_produce(const emitter *in)
{
    uint32_t staged = in->step->staged->index;
    EMIT("vec4 umbra_produce(ivec2 umbra_at_pixel) {\n");
    if (!umbra_is_fused_away(in->schedule, staged)) {
        EMIT("    return ");
        umbra_emit_fetch(in, local_number(in, staged), "umbra_at_pixel");
        EMIT(";\n}\n");
        return;
    }
    EMIT("    ivec2 umbra_reader = umbra_pixel;\n    bool umbra_was_data = umbra_alpha_is_data;\n");
    EMIT("%s    umbra_visit(umbra_at_pixel);\n",
         changes_frame(in) ? "    umbra_size = vec2(umbra_staged_extent);\n" : "");
    umbra_emit_calls(in, true);
    EMIT("%s    umbra_visit(umbra_reader);\n",
         changes_frame(in) ? "    umbra_size = umbra_own_size;\n" : "");
    EMIT("%s    return umbra_v%u_0;\n}\n",
         has_data_in_alpha(in) ? "    umbra_alpha_is_data = umbra_was_data;\n" : "",
         local_number(in, staged));
}

static void emit_store(const emitter *in)
{
    const char *at = is_window(in, output_of(in)) ? "at - umbra_corner" : "at";
    EMIT("void umbra_store(ivec2 at, umbra_Results results) {\n");
    for (uint32_t i = 0; i < in->step->output_count; i++)
        EMIT(layers_of(in, output_of(in))
                 ? "    imageStore(umbra_dst%u, ivec3(%s, umbra_layer), results.of%u);\n"
                 : "    imageStore(umbra_dst%u, %s, results.of%u);\n",
             i, at, i);
    EMIT("}\n");
}

static void emit_shade(const emitter *in)
{
    const umbra_operand *results =
        umbra_outputs_of(&in->schedule->plan, umbra_root_of(in->schedule, in->step));
    EMIT("struct umbra_Results { vec4 of0");
    for (uint32_t i = 1; i < in->step->output_count; i++)
        EMIT(", of%u", i);
    EMIT("; };\numbra_Results umbra_shade(ivec2 umbra_at_pixel%s) {\n"
         "    umbra_visit(umbra_at_pixel);\n",
         in->tile_call == UMBRA_NONE ? "" : ", vec4 umbra_emitted");
    if (in->step->shares_reads)
        EMIT("    umbra_at_pixel = min(umbra_at_pixel, umbra_end - 1);\n");
    umbra_emit_calls(in, false);
    EMIT("    return umbra_Results(");
    for (uint32_t i = 0, result = 0; i < in->step->output_count; i++) {
        while (results[result].index != in->step->outputs[i])
            result++;
        EMIT("%sumbra_storable%u(umbra_v%u_%u)", i ? ", " : "", i, in->step->calls.count - 1,
             result);
    }
    EMIT(");\n}\n");
    emit_store(in);
}

static void emit_tile_main(const emitter *in)
{
    EMIT("void umbra_emit(ivec2 at, vec4 value) {\n"
         "    if (all(lessThan(uvec2(at - umbra_first), uvec2(umbra_end - umbra_first))))\n"
         "        umbra_store(at, umbra_shade(at, value));\n}\n"
         "void main() {\n");
    umbra_emit_tile_call(in);
}

static void emit_tile_loading(const emitter *in)
{
    uint32_t border = 2 * in->step->staged->reach.value, width = in->step->tile[0] + border;
    uint32_t texels = width * (in->step->tile[1] + border);
    EMIT("    for (uint turn = 0; turn < %u; turn += %u) {\n", texels, UMBRA_GROUP_THREADS);
    EMIT("        uint texel = turn + gl_LocalInvocationIndex;\n"
         "        ivec2 at = ivec2(texel %% %u, texel / %u);\n        vec4 value = "
         "umbra_produce(umbra_inside(",
         width, width);
    umbra_emit_image(in, in->step->staged);
    EMIT(", umbra_tile_corner + at));\n        if (texel < %u) umbra_tile[at.y][at.x] = value%s;\n "
         "   }\n    barrier();\n",
         texels, is_field(in, in->step->staged->index) ? ".x" : "");
}

/* All loads come before any store, which lets them overlap, and lets `dst` be an input. A row past
 * the end repeats the last, which is the same thread's. Where windows overlap it stays where it is,
 * so that the driver sees which reads the rows share. */
static void emit_rows_main(const emitter *in)
{
    uint32_t rows = in->step->tile[1] / in->step->group[1];
    EMIT("void main() {\n");
    if (has_shared_tile(in))
        emit_tile_loading(in);
    EMIT("    ivec2 at0 = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, %u) + umbra_first;\n", rows);
    EMIT("    if (any(greaterThanEqual(at0, umbra_end))) return;\n");
    for (uint32_t row = 1; row < rows; row++)
        EMIT("    ivec2 at%u = ivec2(at0.x, %s(at0.y + %u%s));\n", row,
             in->step->shares_reads ? "" : "min", row,
             in->step->shares_reads ? "" : ", umbra_end.y - 1");
    for (uint32_t row = 0; row < rows; row++)
        EMIT("    umbra_Results result%u = umbra_shade(at%u);\n", row, row);
    /* The last row goes first, or NVIDIA's compiler may store the first long before the others,
     * which is 5% slower on an H100. */
    for (uint32_t i = 0; i < rows; i++) {
        uint32_t row = (i + rows - 1) % rows;
        if (in->step->shares_reads)
            EMIT("    if (at%u.y < umbra_end.y)", row);
        EMIT("    umbra_store(at%u, result%u);\n", row, row);
    }
}

void umbra_emit_glsl(const umbra_schedule *schedule, const umbra_step *step, umbra_text *out)
{
    emitter in = {schedule, step, out, UMBRA_NONE};
    for (uint32_t call = 0; call < step->calls.count; call++)
        if (kernel_at(&in, call)->is_tile)
            in.tile_call = call;
    umbra_emit_bindings(&in);
    for (uint32_t call = 0; call < step->calls.count; call++)
        if (first_call_of(&in, call) == call)
            emit_kernel(&in, call);
    for (uint32_t i = 0; i < step->output_count; i++)
        emit_storable(&in, i);
    emit_moves(&in);
    if (step->staged)
        emit_produce(&in);
    emit_shade(&in);
    if (in.tile_call == UMBRA_NONE)
        emit_rows_main(&in);
    else
        emit_tile_main(&in);
    umbra_text_print(out, "%s}\n", step->is_guarded ? "    umbra_check_loops();\n" : "");
}
