/* A fused dispatch as GLSL: its kernels' code, the functions that call them, and main. */
#include "plan/emitter.h"

#include <stdio.h>
#include <string.h>

static bool is_included_before(const emitter *in, uint32_t call, const umbra_embedded_file *file)
{
    while (call-- > 0)
        for (size_t i = 0; i < umbra_kernel_at(in->fusion, call)->include_count; i++)
            if (umbra_kernel_at(in->fusion, call)->includes[i] == file)
                return true;
    return false;
}

/* The built-in functions that take an Image are compiled once for each call, with that call's own
 * Image type. */
static void emit_kernel(const emitter *in, uint32_t call)
{
    const umbra_signature *kernel = umbra_kernel_at(in->fusion, call);
    bool unrolls = umbra_unrolls(in->fusion, call) && !strstr(kernel->code, "[[");
    if (kernel->samples)
        umbra_begin_sampling(in, call);
    for (size_t i = 0; i < kernel->include_count; i++)
        if (!is_included_before(in, call, kernel->includes[i]) ||
            strstr(kernel->includes[i]->text, "Image "))
            umbra_embedded_add(in->out, kernel->includes[i]);
    if (unrolls)
        EMIT("#extension GL_EXT_control_flow_attributes : require\n#define for [[unroll]] for\n");
    char prefix[24];
    snprintf(prefix, sizeof prefix, "umbra%u_", call);
    umbra_print_code(kernel, prefix, in->out);
    EMIT("%s", unrolls ? "\n#undef for\n" : "");
    if (kernel->samples)
        umbra_end_sampling(in, call);
}

/* Makes stores behave the same on every device. Some devices truncate to half floats, which would
 * darken a little at every pass, and some turn NaN into 1 where the format has no NaN. The min()
 * changes no pixel, but makes that guard a clamp to 0..1, which is cheaper on NVIDIA's GPUs. */
static void emit_storable(const emitter *in, const umbra_fused_value *output)
{
    umbra_format_facts format = umbra_formats[output->format];
    EMIT("vec4 umbra_storable%u(vec4 v) {\n", output->output);
    if (output->is_halved)
        EMIT("    v *= " HALF_SCALE ";\n");
    if (format.is_float && format.sample_bytes == 2)
        EMIT("    vec4 nearest = uintBitsToFloat(floatBitsToUint(v) + 0x1000u & 0xffffe000u);\n"
             "    return mix(v, nearest, lessThan(abs(v), vec4(65504)));\n}\n");
    else if (format.is_float)
        EMIT("    return v;\n}\n");
    else
        EMIT("    return umbra_saturate(v);\n}\n");
}

/* Emits the functions that set the pixel at which the next calls run. */
static void emit_travel(const emitter *in)
{
    EMIT("void umbra_visit(const ivec2 at) {\n"
         "    umbra_pixel = at;\n    umbra_xy = vec2(at) + 0.5;\n    umbra_uv = umbra_xy / "
         "umbra_size;\n%s}\n",
         in->has_positions ? "    umbra_step = 1.0;\n" : "");
    if (in->has_positions)
        EMIT("void umbra_evaluate_at(const vec4 place) {\n"
             "    umbra_xy = place.xy;\n    umbra_uv = umbra_xy / umbra_size;\n    umbra_step = "
             "place.z;\n}\n");
    if (in->changes_frame)
        EMIT("void umbra_enter(const ivec2 extent, const vec2 size) {\n"
             "    umbra_extent = extent;\n    umbra_size = size;\n}\n");
    for (uint32_t i = 0; i < in->fusion->move_count; i++)
        EMIT("ivec2 umbra_move%u(const ivec2 at) {\n"
             "    return at.x * umbra_move%u_x + at.y * umbra_move%u_y + umbra_move%u_offset;\n}\n",
             i, i, i, i);
}

/* The function saves and restores the current position, because its reader is in the middle of
 * another pixel. */
static void emit_function(const emitter *in, uint32_t value)
{
    const struct {
        const char *type, *name;
        bool may_change;
    } place[] = {{"ivec2", "extent", true},
                 {"vec2", "size", true},
                 {"ivec2", "pixel", true},
                 {"vec2", "xy", true},
                 {"vec2", "uv", true},
                 {"int", "own_row", in->fusion->shares_reads},
                 {"float", "step", in->has_positions},
                 {"bool", "alpha_is_data", in->has_data_in_alpha}};
    EMIT("vec4 umbra_compute%u(const ivec2 umbra_at_pixel) {\n", value);
    for (size_t i = 0; i < UMBRA_COUNT(place); i++)
        if (place[i].may_change)
            EMIT("    %s umbra_old_%s = umbra_%s;\n", place[i].type, place[i].name, place[i].name);
    EMIT("    umbra_enter(umbra_extent%u, umbra_size%u);\n    umbra_visit(umbra_at_pixel);\n",
         value_at(in, value)->image, value_at(in, value)->image);
    if (in->fusion->shares_reads)
        EMIT("    umbra_own_row = 0;\n");
    umbra_emit_calls(in, in->fusion->closures[value_at(in, value)->call], false);
    for (size_t i = 0; i < UMBRA_COUNT(place); i++)
        if (place[i].may_change)
            EMIT("    umbra_%s = umbra_old_%s;\n", place[i].name, place[i].name);
    EMIT("    return umbra_v%u;\n}\n", value);
}

static void emit_store(const emitter *in)
{
    const umbra_fusion *fusion = in->fusion;
    bool is_window = false;
    EMIT("struct umbra_Results { vec4 of0");
    for (uint32_t i = 1; i < fusion->output_count; i++)
        EMIT(", of%u", i);
    EMIT("; };\nvoid umbra_store(ivec2 at, const umbra_Results results) {\n");
    for (uint32_t i = 0; i < fusion->move_count; i++)
        EMIT("    at = umbra_move%u(at);\n", i);
    for (uint32_t i = 0; i < fusion->value_count; i++)
        is_window |= fusion->values[i].output != UMBRA_NO_INDEX && fusion->values[i].is_window;
    if (is_window)
        EMIT("    at -= umbra_stored_corner;\n");
    if (fusion->move_count)
        EMIT("    if (any(greaterThanEqual(uvec2(at), uvec2(umbra_stored_extent)))) return;\n");
    for (uint32_t i = 0; i < fusion->output_count; i++)
        EMIT("    imageStore(umbra_dst%u, %s, results.of%u);\n", i,
             domain_layout(in) == UMBRA_FLAT ? "at" : "ivec3(at, umbra_layer)", i);
    EMIT("}\n");
}

/* A row past the image's end repeats the invocation's last valid row, unless rows share reads. */
static void emit_row_positions(const emitter *in)
{
    const umbra_fusion *fusion = in->fusion;
    EMIT("    ivec2 at0 = ivec2(%s.xy) * ivec2(1, %u) + %s;\n",
         fusion->tile_count ? "gl_LocalInvocationID" : "gl_GlobalInvocationID",
         fusion->geometry.rows, fusion->tile_count ? "umbra_origin" : "umbra_first");
    for (uint32_t row = 1; row < fusion->geometry.rows; row++)
        EMIT(fusion->shares_reads
                 ? "    ivec2 at%u = ivec2(at0.x, at0.y + %u);\n"
                 : "    ivec2 at%u = ivec2(at0.x, min(at0.y + %u, umbra_end.y - 1));\n",
             row, row);
}

static void emit_store_within(const emitter *in, bool checks_first)
{
    EMIT("void umbra_store_within(const ivec2 at, const umbra_Results results, const ivec2 "
         "first, const ivec2 end) {\n"
         "    if (%sall(lessThan(at, end))) umbra_store(at, results);\n}\n",
         checks_first ? "all(greaterThanEqual(at, first)) && " : "");
}

static bool pairs_stores(const umbra_fusion *fusion)
{
    bool is_wide = false;
    for (uint32_t i = 0; i < fusion->value_count; i++)
        is_wide |=
            fusion->values[i].output != UMBRA_NO_INDEX && fusion->values[i].format == UMBRA_RGBA32F;
    bool has_pairs = fusion->tile_call == UMBRA_NO_INDEX
                         ? fusion->shares_reads && fusion->geometry.rows > 1
                         : umbra_kernel_at(fusion, fusion->tile_call)->emits_pairs;
    return is_wide && fusion->schedule->costs.pairs_wide_stores && has_pairs;
}

/* Two neighbouring invocations swap a pixel, so that each of their stores covers two rows of one
 * column. They swap the positions too, so nothing depends on which invocations are neighbours. */
static void emit_paired_store(const emitter *in)
{
    EMIT("void umbra_store_pair(ivec2 at, umbra_Results upper, umbra_Results lower, ivec2 first, "
         "ivec2 end) {\n"
         "    bool is_odd = (gl_SubgroupInvocationID & 1) != 0;\n"
         "    ivec2 other = subgroupShuffleXor(at, 1), down = ivec2(0, is_odd);\n    vec4 "
         "swapped;\n");
    for (uint32_t i = 0; i < in->fusion->output_count; i++)
        EMIT("    swapped = subgroupShuffleXor(is_odd ? upper.of%u : lower.of%u, 1);\n"
             "    upper.of%u = is_odd ? swapped : upper.of%u;\n    lower.of%u = is_odd ? "
             "lower.of%u : swapped;\n",
             i, i, i, i, i, i);
    EMIT("    umbra_store_within((is_odd ? other : at) + down, upper, first, end);\n"
         "    umbra_store_within((is_odd ? at : other) + down, lower, first, end);\n}\n");
}

/* Both pixels of a pair are always shaded, so one that lies outside the result is shaded at the
 * nearest position inside. */
static void emit_tile_main(const emitter *in)
{
    EMIT("void umbra_emit(ivec2 at, vec4 value) {\n"
         "    if (all(lessThan(uvec2(at - umbra_first), uvec2(umbra_end - umbra_first))))\n"
         "        umbra_store(at, umbra_shade(at, value));\n}\n");
    if (pairs_stores(in->fusion)) {
        emit_store_within(in, true);
        emit_paired_store(in);
        EMIT("void umbra_emit_pair(ivec2 at, vec4 upper, vec4 lower) {\n"
             "    ivec4 near = clamp(at.xyxy + ivec4(0, 0, 0, 1), umbra_first.xyxy, umbra_end.xyxy "
             "- 1);\n"
             "    umbra_store_pair(at, umbra_shade(near.xy, upper), umbra_shade(near.zw, lower), "
             "umbra_first, umbra_end);\n}\n");
    } else if (umbra_kernel_at(in->fusion, in->fusion->tile_call)->emits_pairs) {
        EMIT("void umbra_emit_pair(ivec2 at, vec4 upper, vec4 lower) {\n"
             "    umbra_emit(at, upper);\n    umbra_emit(at + ivec2(0, 1), lower);\n}\n");
    }
    EMIT("void main() {\n");
    umbra_emit_tile_call(in);
}

/* The last row goes first, or NVIDIA's compiler may store the first long before the others, which
 * is 5% slower on an H100. */
static void emit_row_stores(const emitter *in)
{
    uint32_t rows = in->fusion->geometry.rows;
    for (uint32_t i = 0; i < rows; i++) {
        uint32_t row = (i + rows - 1) % rows;
        if (!in->fusion->shares_reads)
            EMIT("    umbra_store(at%u, result%u);\n", row, row);
        else if (!pairs_stores(in->fusion))
            EMIT("    umbra_store_within(at%u, result%u, first, end);\n", row, row);
        else if (row % 2)
            EMIT("    umbra_store_pair(at%u, result%u, result%u, first, end);\n", row - 1, row - 1,
                 row);
    }
}

/* All loads come before any store, which lets them overlap, and lets `dst` be an input. */
static void emit_rows_main(const emitter *in)
{
    const umbra_fusion *fusion = in->fusion;
    bool pairs = pairs_stores(fusion);
    if (fusion->shares_reads)
        emit_store_within(in, fusion->border);
    if (pairs)
        emit_paired_store(in);
    EMIT("void main() {\n");
    emit_row_positions(in);
    umbra_emit_early_stages(in);
    if (fusion->border)
        EMIT("    ivec2 first = umbra_origin + %u, end = min(first + ivec2(%u, %u), umbra_end);\n",
             fusion->border, fusion->geometry.tile[0], fusion->geometry.tile[1]);
    else
        EMIT("    ivec2 first = umbra_first, end = umbra_end;\n");
    EMIT("    if (%s) {\n", pairs ? "true" : "all(lessThan(at0, end))");
    for (uint32_t row = 0; row < fusion->geometry.rows; row++)
        EMIT("    umbra_Results result%u = umbra_shade(at%u, %u);\n", row, row, row);
    emit_row_stores(in);
    EMIT("    }\n");
}

static emitter emitter_for(const umbra_fusion *fusion, const umbra_step *step, umbra_text *out)
{
    emitter in = {fusion, step, out, .changes_frame = fusion->move_count > 0};
    for (uint32_t call = 0; call < fusion->call_count; call++) {
        in.changes_frame |= fusion->calls[call].is_inlined;
        in.has_positions |= position_at(&in, call) != NULL;
        in.has_data_in_alpha |= alpha_at(&in, call) == UMBRA_ALPHA_DATA;
    }
    return in;
}

void umbra_emit_glsl(const umbra_schedule *schedule, const umbra_step *step, umbra_text *out)
{
    umbra_fusion fusion;
    umbra_fusion_of(schedule, step, &fusion);
    const emitter whole = emitter_for(&fusion, step, out), *in = &whole;
    EMIT("#version 460\n%s",
         pairs_stores(&fusion) ? "#extension GL_KHR_shader_subgroup_shuffle : require\n" : "");
    umbra_emit_bindings(in);
    for (uint32_t call = 0; call < fusion.call_count; call++)
        if (code_of(in, call) == call)
            emit_kernel(in, call);
    EMIT("\n#line 1 \"fused\"\n");
    EMIT("vec4 umbra_saturate(const vec4 v) { return min(mix(vec4(0), v, greaterThan(v, vec4(0))), "
         "1.0); }\n");
    emit_travel(in);
    for (uint32_t i = 0; i < fusion.value_count; i++) {
        if (fusion.values[i].output != UMBRA_NO_INDEX)
            emit_storable(in, &fusion.values[i]);
        if (fusion.values[i].has_function)
            emit_function(in, i);
    }
    emit_store(in);
    umbra_emit_stages(in);
    (fusion.tile_call == UMBRA_NO_INDEX ? emit_rows_main : emit_tile_main)(in);
    EMIT("%s}\n", fusion.is_guarded ? "    umbra_check_loops();\n" : "");
}
