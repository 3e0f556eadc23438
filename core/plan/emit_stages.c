/* The main line of a fused dispatch: a function for each stage, and the tiles between them. The
 * last stage is umbra_shade, which gives the results to store. */
#include "plan/emitter.h"

#include <stdio.h>

static uint64_t calls_in(const umbra_fusion *fusion, uint32_t stage, uint32_t moves_after)
{
    uint64_t calls = 0;
    for (uint32_t i = 0; i < fusion->call_count; i++)
        if (fusion->calls[i].is_main && fusion->calls[i].stage == stage &&
            fusion->calls[i].moves_after == moves_after)
            calls |= (uint64_t)1 << i;
    return calls;
}

/* Whether an invocation keeps a value for each of its rows, once the value's stage has ended. */
static bool is_carried(const umbra_fusion *fusion, uint32_t value)
{
    uint32_t call = fusion->values[value].call;
    bool is_kept = call != UMBRA_NO_INDEX && fusion->calls[call].is_main &&
                   fusion->values[value].last_stage > fusion->calls[call].stage;
    for (uint32_t i = 0; i < fusion->tile_count; i++)
        is_kept |= fusion->tiles[i].value == value && fusion->tiles[i].is_of_registers;
    return is_kept;
}

static uint32_t stage_of(const umbra_fusion *fusion, uint32_t value)
{
    return fusion->calls[fusion->values[value].call].stage;
}

/* Where rows share their reads, a row past the end keeps its position, so that the driver can see
 * which reads are shared. Its fetches are clamped to the image. */
static void emit_arrival(const emitter *in, uint32_t stage)
{
    const umbra_fusion *fusion = in->fusion;
    if (fusion->shares_reads)
        EMIT("    umbra_own_row = umbra_row;\n");
    if (fusion->wraps)
        EMIT("    umbra_at_pixel = umbra_wrap(umbra_at_pixel, umbra_extent);\n");
    EMIT("    umbra_visit(umbra_at_pixel);\n");
    if (fusion->shares_reads && !fusion->wraps)
        EMIT("    umbra_at_pixel = clamp(umbra_at_pixel, ivec2(0), umbra_extent - 1);\n");
    for (uint32_t i = 0; i < fusion->value_count; i++)
        if (is_carried(fusion, i) && stage_of(fusion, i) < stage &&
            stage <= fusion->values[i].last_stage)
            EMIT("    vec4 umbra_v%u = vec4(umbra_carried%u[umbra_row]%s;\n", i, i,
                 widening_for(umbra_channels_of(fusion, i)));
    umbra_emit_calls(in, calls_in(fusion, stage, fusion->move_count), true);
}

static void emit_early_stage(const emitter *in, uint32_t stage)
{
    const umbra_fusion *fusion = in->fusion;
    EMIT("void umbra_stage%u(ivec2 umbra_at_pixel, const int umbra_row) {\n", stage);
    emit_arrival(in, stage);
    for (uint32_t i = 0; i < fusion->value_count; i++)
        if (is_carried(fusion, i) && stage_of(fusion, i) == stage)
            EMIT("    umbra_carried%u[umbra_row] = umbra_v%u%s;\n", i, i,
                 swizzle_for(umbra_channels_of(fusion, i)));
    EMIT("}\n");
}

/* A pixel that a move takes out of its frame is not stored, so its position does not matter. */
static void emit_last_stage(const emitter *in)
{
    const umbra_fusion *fusion = in->fusion;
    uint32_t stage = fusion->stage_count - 1;
    EMIT("umbra_Results umbra_shade(ivec2 umbra_at_pixel, const %s) {\n",
         fusion->tile_call == UMBRA_NO_INDEX ? "int umbra_row" : "vec4 umbra_emitted");
    emit_arrival(in, stage);
    for (uint32_t i = 0; i < fusion->move_count; i++) {
        EMIT("    umbra_enter(umbra_move%u_extent, vec2(umbra_move%u_extent));\n"
             "    umbra_at_pixel = clamp(umbra_move%u(umbra_at_pixel), ivec2(0), umbra_extent - "
             "1);\n"
             "    umbra_visit(umbra_at_pixel);\n",
             i, i, i);
        umbra_emit_calls(in, calls_in(fusion, stage, fusion->move_count - 1 - i), true);
    }
    if (fusion->move_count)
        EMIT("    umbra_enter(umbra_domain_extent, umbra_domain_size);\n");
    EMIT("    return umbra_Results(");
    for (uint32_t i = 0; i < fusion->value_count; i++)
        if (fusion->values[i].output != UMBRA_NO_INDEX)
            EMIT("%sumbra_storable%u(umbra_v%u)", fusion->values[i].output ? ", " : "",
                 fusion->values[i].output, i);
    EMIT(");\n}\n");
}

/* `place` counts from the tile's corner. */
static void emit_tile_texel(const emitter *in, const umbra_tile *tile, const char *place)
{
    EMIT("umbra_tiles%u[%s.y * %u + %s.x + %u]", tile->channels, place, tile->width, place,
         tile->offset);
}

/* Emits the position that the edge mode maps `at` to, inside the frame of a tile's value. */
static void emit_inside(const emitter *in, const umbra_tile *tile)
{
    char extent[32] = "umbra_domain_extent";
    if (tile->scale_exponent)
        snprintf(extent, sizeof extent, "umbra_extent%u", value_at(in, tile->value)->image);
    if (tile->edge == UMBRA_EDGE_CLAMP)
        EMIT("clamp(at, ivec2(0), %s - 1)", extent);
    else
        EMIT("umbra_%s(at, %s)", tile->edge == UMBRA_EDGE_WRAP ? "wrap" : "mirror", extent);
}

/* Where a tile has one texel for each pixel, each invocation fills in its own pixels, which the
 * main line then need not fetch again. Only the ring around those is divided among the
 * invocations. */
static void emit_shared_place(const emitter *in, const umbra_tile *tile)
{
    uint32_t reach = tile->reach, bands = 2 * reach * tile->width;
    if (!umbra_fills_own_pixels(tile)) {
        EMIT("ivec2(texel %% %u, texel / %u)", tile->width, tile->width);
        return;
    }
    EMIT("texel < %u ? ivec2(texel %% %u, (texel / %u + %u) %% %u)\n"
         "        : ivec2(((texel - %u) %% %u + %u) %% %u, (texel - %u) / %u + %u)",
         bands, tile->width, tile->width, tile->height - reach, tile->height, bands, 2 * reach,
         tile->width - reach, tile->width, bands, 2 * reach, reach);
}

/* Emits functions for a tile's texel at a pixel, and for the position of each texel that is divided
 * among the invocations. */
static void emit_tile_source(const emitter *in, uint32_t number)
{
    const umbra_tile *tile = &in->fusion->tiles[number];
    EMIT("%s umbra_source%u(ivec2 at) {\n", type_for(tile->channels), number);
    if (tile->layers)
        EMIT("    int layer = min((at.y - umbra_tile_corner%u.y) / %u, %u);\n    at.y -= layer * "
             "%u;\n",
             number, tile->height, tile->layers - 1, tile->height);
    EMIT("    at = ");
    emit_inside(in, tile);
    EMIT(";\n    return (");
    if (tile->layers)
        umbra_emit_fetch(in, tile->value, "at", "layer");
    else
        umbra_emit_value(in, tile->value, "at");
    EMIT(")%s;\n}\n", swizzle_for(tile->channels));
    if (!tile->batch)
        return;
    EMIT("ivec2 umbra_place%u(const uint texel) {\n    return ", number);
    emit_shared_place(in, tile);
    EMIT(";\n}\n");
}

/* A batch's loads come before its writes, so that they overlap. */
static void emit_batches(const emitter *in, uint32_t number)
{
    const umbra_tile *tile = &in->fusion->tiles[number];
    umbra_geometry geometry = in->fusion->geometry;
    uint32_t threads = geometry.group[0] * geometry.group[1], texels = umbra_texels_to_share(tile);
    EMIT("    for (uint turn = 0; turn < %u; turn += %u) {\n        uint texel = turn + "
         "gl_LocalInvocationIndex;\n",
         texels, threads * tile->batch);
    for (uint32_t i = 0; i < tile->batch; i++)
        EMIT("        ivec2 place%u = umbra_place%u(min(texel + %u, %u));\n"
             "        %s value%u = umbra_source%u(umbra_tile_corner%u + place%u);\n",
             i, number, i * threads, texels - 1, type_for(tile->channels), i, number, number, i);
    for (uint32_t i = 0; i < tile->batch; i++) {
        char place[16];
        snprintf(place, sizeof place, "place%u", i);
        EMIT("        if (texel + %u < %u) ", i * threads, texels);
        emit_tile_texel(in, tile, place);
        EMIT(" = value%u;\n", i);
    }
    EMIT("    }\n");
}

/* Writes each row's element of the array that is called `name` and `suffix`. */
static void emit_own_writes(const emitter *in, uint32_t number, const char *name, uint32_t suffix)
{
    const umbra_tile *tile = &in->fusion->tiles[number];
    for (uint32_t row = 0; row < in->fusion->geometry.rows; row++)
        EMIT("    umbra_tiles%u[umbra_own_texel%u + %u] = %s%u[%u];\n", tile->channels, number,
             row * tile->width, name, suffix, row);
}

static void emit_filling(const emitter *in, uint32_t number)
{
    const umbra_tile *tile = &in->fusion->tiles[number];
    bool has_own = umbra_fills_own_pixels(tile);
    if (has_own) {
        EMIT("    %s own%u[%u];\n", type_for(tile->channels), number, in->fusion->geometry.rows);
        for (uint32_t row = 0; row < in->fusion->geometry.rows; row++)
            EMIT("    own%u[%u] = umbra_source%u(at%u);\n", number, row, number, row);
    }
    if (tile->batch)
        emit_batches(in, number);
    if (has_own)
        emit_own_writes(in, number, "own", number);
}

/* Pads a tile according to its edge mode: each texel outside the frame is replaced with the texel
 * inside that it maps to. Every such texel that a stored result needs is within the tile. */
static void emit_padding(const emitter *in, uint32_t number)
{
    const umbra_tile *tile = &in->fusion->tiles[number];
    EMIT("        for (ivec2 at = at0; at.y < at0.y + %u; at.y++) {\n            ivec2 inside = ",
         in->fusion->geometry.rows);
    emit_inside(in, tile);
    EMIT(", to = at - umbra_tile_corner%u;\n"
         "            ivec2 from = clamp(inside - umbra_tile_corner%u, ivec2(0), ivec2(%u, %u));\n"
         "            if (inside != at) ",
         number, number, tile->width - 1, tile->height - 1);
    emit_tile_texel(in, tile, "to");
    EMIT(" = ");
    emit_tile_texel(in, tile, "from");
    EMIT(";\n        }\n");
}

/* Whether a stage's tiles reuse memory that the previous stage was still reading. */
static bool overwrites_tile(const umbra_fusion *fusion, uint32_t stage)
{
    const umbra_tile *end = fusion->tiles + fusion->tile_count;
    for (const umbra_tile *next = fusion->tiles; next < end; next++)
        for (const umbra_tile *old = fusion->tiles; old < end; old++)
            if (next->first_stage == stage && old->last_stage + 1U == stage &&
                umbra_tiles_overlap(next, old))
                return true;
    return false;
}

static void emit_tiles_for(const emitter *in, uint32_t stage)
{
    const umbra_fusion *fusion = in->fusion;
    bool has_any = false, needs_padding = false;
    if (overwrites_tile(fusion, stage))
        EMIT("    barrier();\n");
    for (uint32_t i = 0; i < fusion->tile_count; i++) {
        if (fusion->tiles[i].first_stage != stage)
            continue;
        if (fusion->tiles[i].is_of_registers)
            emit_own_writes(in, i, "umbra_carried", fusion->tiles[i].value);
        else
            emit_filling(in, i);
        has_any = true;
        needs_padding |=
            fusion->tiles[i].is_of_registers && fusion->tiles[i].reach && !fusion->wraps;
    }
    if (has_any)
        EMIT("    barrier();\n");
    if (!needs_padding)
        return;
    EMIT("    if (meets_side) {\n");
    for (uint32_t i = 0; i < fusion->tile_count; i++)
        if (fusion->tiles[i].first_stage == stage && fusion->tiles[i].is_of_registers)
            emit_padding(in, i);
    EMIT("        barrier();\n    }\n");
}

void umbra_emit_stages(const emitter *in)
{
    const umbra_fusion *fusion = in->fusion;
    for (uint32_t i = 0; i < fusion->value_count; i++)
        if (is_carried(fusion, i))
            EMIT("%s umbra_carried%u[%u];\n", type_for(umbra_channels_of(fusion, i)), i,
                 fusion->geometry.rows);
    for (uint32_t i = 0; i < fusion->tile_count; i++)
        if (!fusion->tiles[i].is_of_registers)
            emit_tile_source(in, i);
    for (uint32_t stage = 0; stage + 1 < fusion->stage_count; stage++)
        emit_early_stage(in, stage);
    emit_last_stage(in);
}

void umbra_emit_early_stages(const emitter *in)
{
    const umbra_fusion *fusion = in->fusion;
    umbra_geometry geometry = fusion->geometry;
    if (fusion->border)
        EMIT("    bool meets_side = any(lessThan(umbra_origin, ivec2(0))) ||\n"
             "        any(greaterThan(umbra_origin + ivec2(%u, %u), umbra_extent));\n",
             geometry.group[0], geometry.group[1] * geometry.rows);
    for (uint32_t stage = 0; stage < fusion->stage_count; stage++) {
        emit_tiles_for(in, stage);
        for (uint32_t row = 0; stage + 1 < fusion->stage_count && row < geometry.rows; row++)
            EMIT("    umbra_stage%u(at%u, %u);\n", stage, row, row);
    }
}
