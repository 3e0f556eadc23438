/* What a fused shader declares for its kernels: constants, images, and where the invocation is. */
#include "plan/emitter.h"

static const char *const dimensions[] = {"2D", "3D", "Cube", "2DArray"};

/* Each constant starts a slot. The runtime gathers them in this order. */
static void emit_constants(const emitter *in)
{
    const umbra_fusion *fusion = in->fusion;
    uint32_t slot = UMBRA_FIXED_SLOTS + UMBRA_SLOTS_AN_IMAGE * fusion->image_count +
                    UMBRA_SLOTS_A_MOVE * fusion->move_count;
    EMIT("layout(binding = %d, std140) uniform umbra_Constants {\n"
         "    ivec2 umbra_domain_extent;\n    vec2 umbra_domain_size;\n"
         "    ivec2 umbra_first, umbra_end, umbra_stored_corner, umbra_stored_extent;\n",
         UMBRA_BINDING_CONSTANTS);
    for (uint32_t i = 0; i < fusion->image_count; i++)
        EMIT("    ivec2 umbra_extent%u;\n    vec2 umbra_size%u;\n    ivec2 umbra_corner%u, "
             "umbra_last%u;\n",
             i, i, i, i);
    for (uint32_t i = 0; i < fusion->move_count; i++)
        EMIT(
            "    ivec2 umbra_move%u_x, umbra_move%u_y, umbra_move%u_offset, umbra_move%u_extent;\n",
            i, i, i, i);
    for (uint32_t call = 0; call < fusion->call_count; call++) {
        const umbra_signature *kernel = umbra_kernel_at(fusion, call);
        for (size_t i = 0; i < umbra_pass_at(fusion, call)->operand_count; i++) {
            const umbra_operand *operand = &umbra_operands_at(fusion, call)[i];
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

/* A kernel's file-level variables may be initialised from the position. Each invocation then has
 * only one pixel. */
static void emit_place(const emitter *in)
{
    const umbra_fusion *fusion = in->fusion;
    const umbra_fused_read *start = NULL;
    for (uint32_t call = 0; call < fusion->call_count; call++)
        start = umbra_kernel_at(fusion, call)->has_state ? position_at(in, call) : start;
    EMIT(in->changes_frame
             ? "ivec2 umbra_extent = umbra_domain_extent;\nvec2 umbra_size = umbra_domain_size;\n"
             : "#define umbra_extent umbra_domain_extent\n#define umbra_size umbra_domain_size\n");
    EMIT("ivec2 umbra_pixel = ivec2(gl_GlobalInvocationID.xy) + umbra_first;\nvec2 umbra_xy = ");
    if (start)
        umbra_emit_value(in, start->value, "min(umbra_pixel, umbra_end - 1)");
    EMIT("%s, umbra_uv = umbra_xy / umbra_size;\n", start ? ".xy" : "vec2(umbra_pixel) + 0.5");
    EMIT("%sint umbra_own_row = 0;\n", fusion->shares_reads ? "" : "const ");
    EMIT("%sfloat umbra_step = 1.0;\n", in->has_positions ? "" : "const ");
    EMIT("%sbool umbra_alpha_is_data = false;\n", in->has_data_in_alpha ? "" : "const ");
    if (fusion->tile_call != UMBRA_NO_INDEX)
        EMIT("const ivec2 umbra_tile_size = ivec2(%u, %u);\n"
             "ivec2 umbra_group = ivec2(gl_WorkGroupID.xy + uvec2(umbra_first) / "
             "uvec2(umbra_tile_size));\n"
             "ivec2 umbra_thread = umbra_group * ivec2(gl_WorkGroupSize.xy) + "
             "ivec2(gl_LocalInvocationID.xy);\n"
             "void umbra_emit(ivec2 at, vec4 value);\n"
             "void umbra_emit_pair(ivec2 at, vec4 upper, vec4 lower);\n"
             "void umbra_emit(ivec2 at, vec2 value) { umbra_emit(at, vec4(value, 0, 1)); }\n"
             "void umbra_emit(ivec2 at, float value) { umbra_emit(at, vec4(vec3(value), 1)); }\n",
             fusion->geometry.tile[0], fusion->geometry.tile[1]);
}

/* The origin is the workgroup's first pixel, with its border. */
static void emit_shared_memory(const emitter *in)
{
    const umbra_fusion *fusion = in->fusion;
    for (uint32_t channels = 1; channels <= 4; channels++)
        if (fusion->shared_texels[channels])
            EMIT("shared %s umbra_tiles%u[%u];\n", type_for(channels), channels,
                 fusion->shared_texels[channels]);
    EMIT("ivec2 umbra_origin = umbra_first + ivec2(gl_WorkGroupID.xy) * ivec2(%u, %u) - %u;\n",
         fusion->geometry.tile[0], fusion->geometry.tile[1], fusion->border);
    for (uint32_t i = 0; i < fusion->tile_count; i++) {
        const umbra_tile *tile = &fusion->tiles[i];
        int exponent = tile->scale_exponent;
        EMIT("ivec2 umbra_tile_corner%u = (umbra_origin %s %d) - %u;\n", i,
             exponent < 0 ? ">>" : "*", exponent < 0 ? -exponent : 1 << exponent, tile->reach);
        if (exponent >= 0)
            EMIT("int umbra_own_texel%u = %d * int(gl_LocalInvocationID.y * %u + "
                 "gl_LocalInvocationID.x) + %u;\n",
                 i, 1 << exponent, fusion->geometry.rows * tile->width,
                 tile->offset + tile->reach * (tile->width + 1U));
    }
}

/* A workgroup works within one layer. */
static void emit_layer(const emitter *in)
{
    umbra_image_layout layout = domain_layout(in);
    bool has_cube = false;
    for (uint32_t i = 0; i < in->fusion->value_count; i++)
        has_cube |= value_at(in, i)->layout == UMBRA_CUBE_MAP;
    EMIT("#define umbra_is_cube %s\n#define umbra_xyz vec3(umbra_xy, %s)\n#define umbra_layer %s\n",
         layout == UMBRA_CUBE_MAP ? "true" : "false",
         layout == UMBRA_FLAT ? "0" : "float(umbra_layer) + 0.5",
         layout == UMBRA_FLAT ? "0" : "int(gl_WorkGroupID.z)");
    if (has_cube)
        umbra_embedded_add(in->out, umbra_embedded_find("lib/cube.glsl"));
}

static void emit_input(const emitter *in, const umbra_fused_value *input)
{
    EMIT("layout(binding = %u", UMBRA_FIXED_BINDINGS + input->image);
    if (input->is_loaded)
        EMIT(", %s) uniform readonly image2D", umbra_format_name(input->format));
    else
        EMIT(") uniform sampler%s", dimensions[input->layout]);
    EMIT(" umbra_in%u;\n", input->image);
    if (input->layout == UMBRA_CUBE_MAP)
        EMIT("#define umbra_layer_count%u 6\n", input->image);
    else if (input->layout != UMBRA_FLAT)
        EMIT("#define umbra_layer_count%u textureSize(umbra_in%u, 0).z\n", input->image,
             input->image);
}

void umbra_emit_bindings(const emitter *in)
{
    const umbra_fusion *fusion = in->fusion;
    EMIT("layout(local_size_x = %u, local_size_y = %u) in;\n", fusion->geometry.group[0],
         fusion->geometry.group[1]);
    emit_layer(in);
    emit_constants(in);
    EMIT("layout(binding = %d) readonly buffer umbra_Lists { vec4 umbra_lists[]; };\n",
         UMBRA_BINDING_LISTS);
    for (uint32_t i = 0; i < fusion->value_count; i++) {
        const umbra_fused_value *value = value_at(in, i);
        if (value->call == UMBRA_NO_INDEX)
            emit_input(in, value);
        if (value->output != UMBRA_NO_INDEX)
            EMIT("layout(binding = %u, %s) uniform writeonly image%s umbra_dst%u;\n",
                 umbra_output_binding(in->step, value->output), umbra_format_name(value->format),
                 dimensions[value->layout], value->output);
        if (value->has_function)
            EMIT("vec4 umbra_compute%u(const ivec2 umbra_at_pixel);\n", i);
    }
    emit_place(in);
    if (fusion->is_guarded) {
        EMIT("#define UMBRA_GUARD_BINDING %u\n", UMBRA_FIXED_BINDINGS + fusion->input_count);
        umbra_embedded_add(in->out, umbra_embedded_find(UMBRA_LOOP_GUARD));
    }
    if (fusion->tile_count)
        emit_shared_memory(in);
}
