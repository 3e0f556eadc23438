/* What a fused shader declares for its kernels: constants, images, and where the thread is. */
#include "plan/emitter.h"

#include <stdio.h>

static const char *const dimensions[] = {"2D", "3D", "Cube", "2DArray"};

/* Each constant starts a slot. The runtime gathers them in this order. */
static void emit_constants(const emitter *in)
{
    uint32_t slot = UMBRA_FIXED_SLOTS;
    EMIT("layout(binding = %d, std140) uniform umbra_Constants {\n", UMBRA_BINDING_CONSTANTS);
    EMIT("    ivec2 umbra_extent;\n    vec2 umbra_%s;\n", changes_frame(in) ? "own_size" : "size");
    EMIT("    ivec2 umbra_first, umbra_end, umbra_corner, umbra_staged_extent;\n");
    for (uint32_t i = 0; i < in->step->inputs.count; i++, slot++)
        EMIT("    ivec2 umbra_extent%u, umbra_corner%u;\n", i, i);
    for (uint32_t call = 0; call < in->step->calls.count; call++) {
        const umbra_signature *kernel = kernel_at(in, call);
        for (size_t i = 0; i < pass_at(in, call)->operand_count; i++) {
            const umbra_operand *operand = &operands_at(in, call)[i];
            const umbra_parameter *param = i < kernel->info.param_count ? &kernel->params[i] : NULL;
            if (operand->kind != UMBRA_OPERAND_CONSTANT)
                continue;
            EMIT("    layout(offset = %u) %s umbra_k%u_%zu; // %s\n", slot * UMBRA_SLOT_BYTES,
                 !param                                ? "int"
                 : param->kind == UMBRA_PARAMETER_LIST ? "ivec3"
                                                       : param->info.type,
                 call, i, param ? param->info.name : "a reach");
            slot += operand->slots;
        }
    }
    EMIT("};\n");
}

static uint32_t input_at(const emitter *in, uint32_t input)
{
    return in->schedule->inputs.items[in->step->inputs.first + input];
}

/* Only what no result depends on is read beyond a window. */
static void emit_texel_position(const emitter *in, uint32_t input, const char *at)
{
    bool loads = is_loaded(in, input);
    if (is_window(in, input_at(in, input)))
        EMIT("clamp(%s - umbra_corner%u, ivec2(0), %s(umbra_in%u%s).xy - 1)", at, input,
             loads ? "imageSize" : "textureSize", input, loads ? "" : ", 0");
    else
        EMIT("%s", at);
}

/* A cube map has no texelFetch, but its sampler takes the nearest texel. */
static void emit_fetch_in_layer(const emitter *in, uint32_t input, const char *at,
                                const char *layer)
{
    uint32_t storage = input_at(in, input);
    bool loads = is_loaded(in, input), has_layers = layers_of(in, storage);
    if (layout_of(in, storage) == UMBRA_CUBE_MAP) {
        EMIT("textureLod(umbra_in%u, umbra_face_direction((vec2(%s) + 0.5) / vec2(umbra_extent%u), "
             "%s), 0.0)",
             input, at, input, layer);
    } else {
        EMIT("%s(umbra_in%u, %s", loads ? "imageLoad" : "texelFetch", input,
             has_layers ? "ivec3(" : "");
        emit_texel_position(in, input, at);
        if (has_layers)
            EMIT(", %s)", layer);
        EMIT("%s", !loads ? ", 0)" : is_field(in, storage) ? ").rrra" : ")");
    }
    EMIT("%s", is_scaled(in, storage) ? " * (1.0 / " HALF_SCALE ")" : "");
}

/* An image with other layers than the dispatch's may have fewer. */
void umbra_emit_fetch(const emitter *in, uint32_t input, const char *at)
{
    char layer[64] = "umbra_layer";
    if (layers_of(in, input_at(in, input)) != layers_of(in, output_of(in)))
        snprintf(layer, sizeof layer, "min(umbra_layer, umbra_layer_count%u - 1)", input);
    emit_fetch_in_layer(in, input, at, layer);
}

/* File-level variables of a kernel may start from these, and then a thread has one pixel. */
static void emit_place(const emitter *in)
{
    const umbra_operand *start = NULL;
    bool moves = false;
    for (uint32_t call = 0; call < in->step->calls.count; call++) {
        moves |= position_at(in, call) != NULL;
        start = kernel_at(in, call)->has_state ? position_at(in, call) : start;
    }
    if (changes_frame(in))
        EMIT("vec2 umbra_size = umbra_own_size;\n");
    EMIT("ivec2 umbra_pixel = ivec2(gl_GlobalInvocationID.xy) + umbra_first;\nvec2 umbra_xy = ");
    if (start)
        umbra_emit_fetch(in, local_number(in, start->index), "min(umbra_pixel, umbra_end - 1)");
    EMIT("%s, umbra_uv = umbra_xy / umbra_size;\n", start ? ".xy" : "vec2(umbra_pixel) + 0.5");
    EMIT("%sfloat umbra_step = 1.0;\n", moves ? "" : "const ");
    EMIT("%sbool umbra_alpha_is_data = false;\n", has_data_in_alpha(in) ? "" : "const ");
    if (in->tile_call != UMBRA_NONE)
        EMIT("const ivec2 umbra_tile_size = ivec2(%u, %u);\n"
             "ivec2 umbra_group = ivec2(gl_WorkGroupID.xy + uvec2(umbra_first) / "
             "uvec2(umbra_tile_size));\n"
             "ivec2 umbra_thread = umbra_group * ivec2(gl_WorkGroupSize.xy) + "
             "ivec2(gl_LocalInvocationID.xy);\n"
             "void umbra_emit(ivec2 at, vec4 value);\n"
             "void umbra_emit(ivec2 at, vec2 value) { umbra_emit(at, vec4(value, 0, 1)); }\n"
             "void umbra_emit(ivec2 at, float value) { umbra_emit(at, vec4(vec3(value), 1)); }\n",
             in->step->tile[0], in->step->tile[1]);
}

static void emit_shared_tile(const emitter *in)
{
    uint32_t reach = in->step->staged->reach.value;
    bool holds_field = is_field(in, in->step->staged->index);
    EMIT("#define UMBRA_HAS_TILE\nshared %s umbra_tile[%u][%u];\n", holds_field ? "float" : "vec4",
         in->step->tile[1] + 2 * reach, in->step->tile[0] + 2 * reach);
    EMIT("ivec2 umbra_tile_corner = umbra_first + ivec2(gl_WorkGroupID.xy) * ivec2(%u, %u) - %u;\n",
         in->step->tile[0], in->step->tile[1], reach);
    EMIT("vec4 umbra_staged(ivec2 at) {\n    at -= umbra_tile_corner;\n    return "
         "vec4(umbra_tile[at.y][at.x]%s);\n}\n",
         holds_field ? ".xxx, 1" : "");
}

/* The slot is a literal at every call, so the driver keeps only one branch. */
static void emit_texel(const emitter *in)
{
    bool computes = in->step->staged && !has_shared_tile(in);
    EMIT("%svec4 umbra_texel(int slot, ivec2 at) {\n",
         computes ? "vec4 umbra_produce(ivec2 at);\n" : "");
    if (computes)
        EMIT("    if (slot < 0) return umbra_produce(at);\n");
    for (uint32_t i = 0; i < in->step->inputs.count; i++) {
        if (i + 1 < in->step->inputs.count)
            EMIT("    if (slot == %u)", i);
        EMIT("    return ");
        umbra_emit_fetch(in, i, "at");
        EMIT(";\n");
    }
    EMIT("%s}\n", in->step->inputs.count ? "" : "    return vec4(0);\n");
}

/* The same at any layer, which must exist. A staged image is never read so, unless it is flat. */
static void emit_layer_texel(const emitter *in)
{
    EMIT("vec4 umbra_texel(int slot, ivec2 at, int layer) {\n");
    for (uint32_t i = 0; i < in->step->inputs.count; i++) {
        if (!layers_of(in, input_at(in, i)))
            continue;
        EMIT("    if (slot == %u) return ", i);
        emit_fetch_in_layer(in, i, "at", "layer");
        EMIT(";\n");
    }
    EMIT("    return vec4(0);\n}\n");
}

/* A workgroup works within one layer. */
static void emit_layer(const emitter *in)
{
    umbra_image_layout layout = layout_of(in, output_of(in));
    bool has_cube = layout == UMBRA_CUBE_MAP;
    for (uint32_t i = 0; i < in->step->inputs.count; i++)
        has_cube |= layout_of(in, input_at(in, i)) == UMBRA_CUBE_MAP;
    EMIT("#define umbra_is_cube %s\n#define umbra_xyz vec3(umbra_xy, %s)\n#define umbra_layer %s\n",
         layout == UMBRA_CUBE_MAP ? "true" : "false",
         layout == UMBRA_FLAT ? "0" : "float(umbra_layer) + 0.5",
         layout == UMBRA_FLAT ? "0" : "int(gl_WorkGroupID.z)");
    if (has_cube)
        umbra_embedded_add(in->out, umbra_embedded_find("lib/cube.glsl"));
}

static void emit_input(const emitter *in, uint32_t input)
{
    uint32_t storage = input_at(in, input);
    EMIT("layout(binding = %u", UMBRA_FIXED_BINDINGS + input);
    if (is_loaded(in, input))
        EMIT(", %s) uniform readonly image2D",
             umbra_format_name(in->schedule->allocations[storage].format));
    else
        EMIT(") uniform sampler%s", dimensions[layout_of(in, storage)]);
    EMIT(" umbra_in%u;\n", input);
    if (layout_of(in, storage) == UMBRA_CUBE_MAP)
        EMIT("#define umbra_layer_count%u 6\n", input);
    else if (layers_of(in, storage))
        EMIT("#define umbra_layer_count%u textureSize(umbra_in%u, 0).z\n", input, input);
}

void umbra_emit_bindings(const emitter *in)
{
    const umbra_step *step = in->step;
    EMIT("#version 460\nlayout(local_size_x = %u, local_size_y = %u) in;\n", step->group[0],
         step->group[1]);
    for (uint32_t i = 0; i < step->output_count; i++)
        EMIT("layout(binding = %u, %s) uniform writeonly image%s umbra_dst%u;\n",
             umbra_output_binding(step, i),
             umbra_format_name(in->schedule->allocations[step->outputs[i]].format),
             dimensions[layout_of(in, output_of(in))], i);
    emit_layer(in);
    emit_constants(in);
    EMIT("layout(binding = %d) readonly buffer umbra_Lists { vec4 umbra_lists[]; };\n",
         UMBRA_BINDING_LISTS);
    for (uint32_t i = 0; i < step->inputs.count; i++)
        emit_input(in, i);
    emit_place(in);
    if (step->is_guarded) {
        EMIT("#define UMBRA_GUARD_BINDING %u\n", UMBRA_FIXED_BINDINGS + step->inputs.count);
        umbra_embedded_add(in->out, umbra_embedded_find(UMBRA_LOOP_GUARD));
    }
    if (has_shared_tile(in))
        emit_shared_tile(in);
    emit_texel(in);
    emit_layer_texel(in);
}
