/* How a fused shader reads a value: the compiler's half of kernels/lib/sample.glsl. */
#include "plan/emitter.h"

#include <stdio.h>

/* A read beyond a window never affects a result. A cube map has no texelFetch, but its sampler
 * takes the nearest texel. */
void umbra_emit_fetch(const emitter *in, uint32_t value, const char *at, const char *layer)
{
    const umbra_fused_value *input = value_at(in, value);
    uint32_t image = input->image;
    bool has_layers = input->layout != UMBRA_FLAT;
    if (input->layout == UMBRA_CUBE_MAP) {
        EMIT("textureLod(umbra_in%u, umbra_face_direction((vec2(%s) + 0.5) / umbra_size%u, %s), "
             "0.0)",
             image, at, image, layer);
    } else {
        EMIT("%s(umbra_in%u, %s", input->is_loaded ? "imageLoad" : "texelFetch", image,
             has_layers ? "ivec3(" : "");
        if (input->is_window)
            EMIT("clamp(%s - umbra_corner%u, ivec2(0), umbra_last%u)", at, image, image);
        else
            EMIT("%s", at);
        if (has_layers)
            EMIT(", %s)", layer);
        EMIT("%s", !input->is_loaded ? ", 0)" : is_field(in, value) ? ").rrra" : ")");
    }
    if (input->is_halved)
        EMIT(" * (1.0 / vec4(vec3(" HALF_SCALE "), %s))",
             umbra_channels_of(in->fusion, value) == 4 ? HALF_SCALE : "1");
}

/* An input with its own layers may have fewer of them than the dispatch. */
void umbra_emit_value(const emitter *in, uint32_t value, const char *at)
{
    char layer[64] = "umbra_layer";
    if (value_at(in, value)->has_own_layers)
        snprintf(layer, sizeof layer, "min(umbra_layer, umbra_layer_count%u - 1)",
                 value_at(in, value)->image);
    if (value_at(in, value)->call == UMBRA_NO_INDEX)
        umbra_emit_fetch(in, value, at, layer);
    else
        EMIT("umbra_compute%u(%s)", value, at);
}

static bool is_image(const emitter *in, uint32_t call, const umbra_fused_read *read)
{
    return umbra_is_sampled(umbra_operand_of(in->fusion, call, read));
}

static int slot_of(const umbra_fused_read *read)
{
    return read->way == UMBRA_FROM_TILE ? ~(int)read->operand : read->operand;
}

/* A field that is read as a colour is transparent beyond its sides. */
static uint32_t edge_of(const umbra_operand *operand)
{
    return operand->edge == UMBRA_EDGE_TRANSPARENT ? UMBRA_EDGE_CLEAR : operand->edge;
}

/* Whether the first row of each invocation is a multiple of its number of rows. */
static bool has_aligned_rows(const emitter *in, uint32_t call)
{
    const umbra_fusion *fusion = in->fusion;
    return fusion->shares_reads && !fusion->border && !fusion->move_count &&
           !fusion->calls[call].is_inlined;
}

/* Emits the Image's members up to its scale, which the caller adds. */
void umbra_emit_image(const emitter *in, uint32_t call, const umbra_fused_read *read)
{
    const umbra_operand *operand = umbra_operand_of(in->fusion, call, read);
    const umbra_fused_value *value = value_at(in, read->value);
    bool is_input = value->call == UMBRA_NO_INDEX;
    EMIT("umbra%u_Image(umbra_extent%u, %d, ", call, value->image, slot_of(read));
    if (value->layout == UMBRA_FLAT)
        EMIT("1");
    else if (is_input)
        EMIT("umbra_layer_count%u", value->image);
    else
        EMIT("int(gl_NumWorkGroups.z)");
    bool holds_bytes =
        umbra_formats[value->format].sample_bytes == 1 && operand->edge != UMBRA_EDGE_OUTSIDE;
    EMIT(", %u, %s, %s, %u, %u, %u, ", value->layout,
         is_field(in, read->value) && operand->edge != UMBRA_EDGE_TRANSPARENT ? "true" : "false",
         holds_bytes ? "true" : "false", edge_of(operand), operand->filter, operand->reach.kind);
    if (operand->reach.kind == UMBRA_REACH_CONSTANT)
        EMIT("umbra_k%u_%u, ", call, operand->reach.value);
    else
        EMIT("%u, ", operand->reach.value);
    EMIT("%u, ", has_aligned_rows(in, call)
                     ? umbra_enlargement_of(in->fusion, call, read, in->fusion->geometry.rows)
                     : 0);
}

void umbra_begin_sampling(const emitter *in, uint32_t call)
{
    const umbra_signature *kernel = umbra_kernel_at(in->fusion, call);
    unsigned edges = kernel->sets_edges ? 1U << UMBRA_EDGE_CLEAR | 1U << UMBRA_EDGE_OUTSIDE : 0;
    bool has_reach = false, has_scale = false, has_tile = false, has_other = false;
    UMBRA_EACH_READ (read, in->fusion, call) {
        const umbra_operand *operand = umbra_operand_of(in->fusion, call, read);
        if (!is_image(in, call, read))
            continue;
        edges |= 1U << edge_of(operand);
        has_reach |= operand->reach.kind != UMBRA_REACH_ANYWHERE;
        has_scale |= kernel->params[read->operand].scale.is_declared;
        has_tile |= read->way == UMBRA_FROM_TILE;
        has_other |= read->way != UMBRA_FROM_TILE;
    }
    EMIT("#define Image umbra%u_Image\n#define UMBRA_EDGES %u\n#define UMBRA_HAS_REACH %d\n"
         "#define UMBRA_HAS_SCALE %d\n#define UMBRA_HAS_TILE %d\n#define UMBRA_HAS_ONLY_TILES %d\n",
         call, edges, has_reach, has_scale, has_tile, has_tile && !has_other);
}

typedef enum texel_kind { OWN_LAYER, ANY_LAYER, IN_TILE } texel_kind;

static bool serves(const emitter *in, const umbra_fused_read *read, texel_kind kind)
{
    const umbra_fused_value *value = value_at(in, read->value);
    return kind == IN_TILE     ? read->way == UMBRA_FROM_TILE
           : kind == ANY_LAYER ? read->way == UMBRA_FROM_MEMORY && value->layout != UMBRA_FLAT
                               : read->way == UMBRA_FROM_MEMORY || read->way == UMBRA_FROM_FUNCTION;
}

/* NVIDIA's compiler folds an offset to a constant only if it is spelt this way. */
static void emit_tile_read(const emitter *in, uint32_t number)
{
    const umbra_tile *tile = &in->fusion->tiles[number];
    EMIT("vec4(umbra_tiles%u[", tile->channels);
    if (tile->layers)
        EMIT("min(layer, %u) * %u + ", tile->layers - 1, (uint32_t)tile->width * tile->height);
    if (tile->scale_exponent == 0)
        EMIT("umbra_own_texel%u + ((at.y - umbra_pixel.y + umbra_own_row) * %u + (at.x - "
             "umbra_pixel.x))",
             number, tile->width);
    else if (tile->scale_exponent > 0)
        EMIT("umbra_own_texel%u + ((at.y - 2 * (umbra_pixel.y - umbra_own_row)) * %u + (at.x - 2 * "
             "umbra_pixel.x))",
             number, tile->width);
    else
        EMIT("(at.y - umbra_tile_corner%u.y) * %u + (at.x - umbra_tile_corner%u.x) + %u", number,
             tile->width, number, tile->offset);
    EMIT("]%s", widening_for(tile->channels));
}

static void emit_texel(const emitter *in, const umbra_fused_read *read, texel_kind kind)
{
    if (kind == OWN_LAYER)
        umbra_emit_value(in, read->value, "at");
    else if (kind == ANY_LAYER)
        umbra_emit_fetch(in, read->value, "at", "layer");
    else
        emit_tile_read(in, read->tile);
}

/* The slot is a literal at nearly every call, so the driver keeps only one branch. */
static void emit_texel_function(const emitter *in, uint32_t call, texel_kind kind)
{
    const umbra_fused_read *last = NULL;
    EMIT("vec4 umbra_%stexel(const Image image, const ivec2 at%s) {\n    return ",
         kind == IN_TILE ? "tile_" : "", kind == OWN_LAYER ? "" : ", const int layer");
    UMBRA_EACH_READ (read, in->fusion, call) {
        if (!is_image(in, call, read) || !serves(in, read, kind))
            continue;
        if (last) {
            EMIT("image.slot == %d ? ", slot_of(last));
            emit_texel(in, last, kind);
            EMIT("\n         : ");
        }
        last = read;
    }
    if (last)
        emit_texel(in, last, kind);
    EMIT("%s;\n}\n", last ? "" : "vec4(0)");
}

void umbra_end_sampling(const emitter *in, uint32_t call)
{
    EMIT("\n#line 1 \"fused\"\n");
    for (texel_kind kind = OWN_LAYER; kind <= IN_TILE; kind++)
        emit_texel_function(in, call, kind);
    EMIT("#undef Image\n#undef UMBRA_EDGES\n#undef UMBRA_HAS_REACH\n#undef UMBRA_HAS_SCALE\n"
         "#undef UMBRA_HAS_TILE\n#undef UMBRA_HAS_ONLY_TILES\n");
}
