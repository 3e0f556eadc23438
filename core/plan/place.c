/* Decides where each call of a dispatch runs, and how each of its reads gets its pixels. */
#include "plan/fusion.h"

#include <math.h>

enum { MOST_TILED_LAYERS = 32 };

typedef struct placer {
    umbra_fusion *fusion;
    umbra_tiling tiling;
    bool must_inline[UMBRA_MOST_FUSED_CALLS]; /* a reader asks for pixels that no tile can hold */
    /* It, or a call before it, runs only or best in the main line. */
    bool needs_main[UMBRA_MOST_FUSED_CALLS];
    double costs[UMBRA_MOST_FUSED_CALLS]; /* the cost of computing one pixel from memory */
    uint32_t
        /* How far around the stored pixels its result must be correct. */
        margins[UMBRA_MOST_FUSED_CALLS];
} placer;

static uint32_t source_of(const umbra_fusion *fusion, const umbra_fused_read *read)
{
    return fusion->values[read->value].call;
}

/* A tile or a function gives only the layer that the dispatch is at. */
static bool reads_own_layer(const umbra_fusion *fusion, uint32_t call, const umbra_fused_read *read)
{
    return fusion->values[read->value].layout == UMBRA_FLAT ||
           !umbra_kernel_at(fusion, call)->reads_depth;
}

/* A kernel that may read any layer needs a tile with all of them, which fits only for a
 * low-resolution input. */
static uint32_t tile_layers(const umbra_fusion *fusion, uint32_t call, const umbra_fused_read *read)
{
    const umbra_storage *storage =
        &fusion->schedule->plan.storages.items[fusion->storages[read->value]];
    return reads_own_layer(fusion, call, read) ? 0 : umbra_layer_count(storage->shape.layers);
}

/* The scale of the tile that could serve a read; 0 if none could. Only powers of 2 are exact. */
static double tile_scale(const placer *in, uint32_t call, const umbra_fused_read *read)
{
    const umbra_fusion *fusion = in->fusion;
    if (!fusion->schedule->costs.has_fast_shared_memory || fusion->tile_call != UMBRA_NO_INDEX ||
        fusion->has_state || in->must_inline[call] ||
        tile_layers(fusion, call, read) > MOST_TILED_LAYERS)
        return 0;
    double scale = umbra_literal_scale(fusion, call, read);
    return scale >= 1.0 / 16 && scale <= 2 && frexp(scale, &(int){0}) == 0.5 ? scale : 0;
}

static bool is_move(const umbra_fusion *fusion, uint32_t call, const umbra_fused_read *read)
{
    return umbra_operand_of(fusion, call, read)->access == UMBRA_ACCESS_MOVE;
}

/* A tile kernel's loop would contain many copies of an inlined call, with all of its branches. */
static umbra_obstacle find_forced_inlining(placer *in)
{
    const umbra_fusion *fusion = in->fusion;
    for (uint32_t call = fusion->call_count; call-- > 0;) {
        const umbra_signature *kernel = umbra_kernel_at(fusion, call);
        if (in->must_inline[call] && (kernel->is_tile || kernel->has_state))
            return UMBRA_CANNOT_RUN_THERE;
        UMBRA_EACH_READ (read, fusion, call) {
            if (source_of(fusion, read) == UMBRA_NO_INDEX)
                continue;
            bool is_pixel = umbra_reads_pixel(umbra_operand_of(fusion, call, read));
            if (!is_pixel &&
                (!reads_own_layer(fusion, call, read) ||
                 (kernel->is_tile && fusion->schedule->costs.compiles_branches_slowly)))
                return UMBRA_CANNOT_RUN_THERE;
            in->must_inline[source_of(fusion, read)] |= is_pixel || is_move(fusion, call, read)
                                                            ? in->must_inline[call]
                                                            : tile_scale(in, call, read) != 1;
        }
    }
    return UMBRA_NO_OBSTACLE;
}

/* Reads of one value share a tile, if their edge modes give the same pixels beyond its sides. */
static umbra_obstacle use_tile(placer *in, uint32_t call, umbra_fused_read *read, double scale)
{
    umbra_fusion *fusion = in->fusion;
    const umbra_operand *operand = umbra_operand_of(fusion, call, read);
    uint32_t source = source_of(fusion, read), number = 0;
    bool repeats = operand->edge == UMBRA_EDGE_WRAP || operand->edge == UMBRA_EDGE_MIRROR;
    umbra_tile wanted = {.value = read->value,
                         .edge = repeats ? operand->edge : UMBRA_EDGE_CLAMP,
                         .scale_exponent = (int16_t)ilogb(scale),
                         .first_stage = UMBRA_NO_INDEX,
                         .layers = (uint16_t)tile_layers(fusion, call, read),
                         .channels = (uint8_t)umbra_channels_of(fusion, read->value),
                         .is_of_registers = source != UMBRA_NO_INDEX && in->needs_main[source]};
    while (number < fusion->tile_count &&
           (fusion->tiles[number].value != wanted.value ||
            fusion->tiles[number].edge != wanted.edge ||
            fusion->tiles[number].scale_exponent != wanted.scale_exponent ||
            fusion->tiles[number].layers != wanted.layers))
        number++;
    if (number == UMBRA_MOST_TILES)
        return UMBRA_TILES_DO_NOT_FIT;
    if (number == fusion->tile_count)
        fusion->tiles[fusion->tile_count++] = wanted;
    umbra_tile *tile = &fusion->tiles[number];
    tile->reach = (uint16_t)UMBRA_MAX(tile->reach, operand->reach.value);
    read->way = UMBRA_FROM_TILE;
    read->tile = (uint8_t)number;
    in->needs_main[call] = true;
    return UMBRA_NO_OBSTACLE;
}

/* Whether the rows of an invocation would share many of a read's texels. */
static bool is_dense(const umbra_fusion *fusion, uint32_t call, const umbra_fused_read *read)
{
    return 1.5 * umbra_taps_of(fusion, call, read, 8) < umbra_taps_of(fusion, call, read, 1);
}

static umbra_obstacle choose_way(placer *in, uint32_t call, umbra_fused_read *read)
{
    umbra_fusion *fusion = in->fusion;
    uint32_t source = source_of(fusion, read);
    bool is_input = source == UMBRA_NO_INDEX, follows_main = !is_input && in->needs_main[source];
    double texel_cost = is_input ? umbra_texel_cost(fusion, read->value) : in->costs[source];
    read->tile = UMBRA_NO_INDEX;
    in->needs_main[call] |= follows_main;
    in->costs[call] += umbra_taps_of(fusion, call, read, 1) * texel_cost;
    if (umbra_reads_pixel(umbra_operand_of(fusion, call, read))) {
        read->way = is_input ? UMBRA_FROM_MEMORY : UMBRA_FROM_REGISTER;
        return UMBRA_NO_OBSTACLE;
    }
    if (follows_main && is_move(fusion, call, read)) {
        read->way = UMBRA_BY_MOVING;
        return UMBRA_NO_OBSTACLE;
    }
    double scale = tile_scale(in, call, read);
    bool is_sparse = is_input && scale == 1 && !is_dense(fusion, call, read);
    bool may_tile =
        scale > 0 &&
        (!is_input || in->tiling < (is_sparse ? UMBRA_TILE_NO_SPARSE : UMBRA_TILE_NONE));
    if (may_tile && (follows_main || umbra_tile_pays(fusion, call, read, texel_cost,
                                                     tile_layers(fusion, call, read)))) {
        fusion->has_sparse_tile |= is_sparse;
        return use_tile(in, call, read, scale);
    }
    read->way = is_input ? UMBRA_FROM_MEMORY : UMBRA_FROM_FUNCTION;
    in->needs_main[call] |= !in->must_inline[call] && is_dense(fusion, call, read);
    return UMBRA_NO_OBSTACLE;
}

static umbra_obstacle choose_ways(placer *in)
{
    umbra_fusion *fusion = in->fusion;
    for (uint32_t call = 0; call < fusion->call_count; call++) {
        const umbra_signature *kernel = umbra_kernel_at(fusion, call);
        in->needs_main[call] = kernel->is_tile || kernel->has_state;
        in->costs[call] = umbra_instructions_of(fusion, call);
        UMBRA_EACH_READ (read, fusion, call) {
            umbra_obstacle obstacle = choose_way(in, call, read);
            if (obstacle)
                return obstacle;
        }
    }
    return UMBRA_NO_OBSTACLE;
}

/* Returns false if the call is already in the main line on the other side of a move. */
static bool put_in_main(placer *in, uint32_t call, uint32_t moves_after, uint32_t margin)
{
    umbra_fused_call *placed = &in->fusion->calls[call];
    bool agrees = !placed->is_main || placed->moves_after == moves_after;
    placed->is_main = true;
    placed->moves_after = (uint8_t)moves_after;
    in->margins[call] = UMBRA_MAX(in->margins[call], margin);
    in->fusion->border = UMBRA_MAX(in->fusion->border, margin);
    return agrees;
}

/* A tile that was filled for a window has the reader's own pixel too. */
static void share_filled_tile(const umbra_fusion *fusion, umbra_fused_read *read)
{
    for (uint32_t i = 0; i < fusion->tile_count; i++)
        if (fusion->tiles[i].value == read->value && !fusion->tiles[i].scale_exponent &&
            !fusion->tiles[i].is_of_registers && !fusion->tiles[i].layers)
            read->tile = (uint8_t)i;
}

static bool place_source(placer *in, uint32_t call, umbra_fused_read *read)
{
    umbra_fusion *fusion = in->fusion;
    umbra_fused_call reader = fusion->calls[call];
    uint32_t source = source_of(fusion, read), margin = in->margins[call];
    const umbra_operand *operand = umbra_operand_of(fusion, call, read);
    if (umbra_reads_pixel(operand) && reader.is_main && reader.moves_after == fusion->move_count)
        share_filled_tile(fusion, read);
    if (source == UMBRA_NO_INDEX)
        return true;
    if (read->way == UMBRA_FROM_REGISTER) {
        fusion->calls[source].is_inlined |= reader.is_inlined;
        return !reader.is_main || read->tile != UMBRA_NO_INDEX ||
               put_in_main(in, source, reader.moves_after, margin);
    }
    if (read->way == UMBRA_BY_MOVING)
        return put_in_main(in, source, reader.moves_after + 1U, 0);
    if (read->way == UMBRA_FROM_TILE && fusion->tiles[read->tile].is_of_registers)
        return put_in_main(in, source, reader.moves_after, margin + operand->reach.value);
    fusion->calls[source].is_inlined = fusion->values[read->value].has_function = true;
    return true;
}

/* The moves must form one chain from the domain to the outputs, with all tiles before the first. */
static umbra_obstacle place_sources(placer *in)
{
    umbra_fusion *fusion = in->fusion;
    uint32_t moves_seen = 0;
    for (uint32_t i = 0; i < fusion->read_count; i++)
        fusion->move_count += fusion->reads[i].way == UMBRA_BY_MOVING;
    for (uint32_t call = fusion->call_count; call-- > 0;) {
        bool fits = !fusion->members[call].stored || put_in_main(in, call, 0, 0);
        uint32_t moves_after = fusion->calls[call].moves_after;
        fits &= call != fusion->tile_call || moves_after == fusion->move_count;
        UMBRA_EACH_READ (read, fusion, call) {
            fits &= place_source(in, call, read);
            fits &= read->way != UMBRA_FROM_TILE || moves_after == fusion->move_count;
            if (read->way == UMBRA_BY_MOVING) {
                fits &= moves_after == moves_seen++ && !fusion->has_state;
                fusion->domain = fusion->storages[read->value];
            }
        }
        if (!fits)
            return UMBRA_CANNOT_RUN_THERE;
    }
    return UMBRA_NO_OBSTACLE;
}

/* Each tile is written just before its first reader, so that it lives briefly. */
static void divide_into_stages(umbra_fusion *fusion)
{
    uint32_t stage = 0;
    bool is_empty = true;
    for (uint32_t call = 0; call < fusion->call_count; call++) {
        if (!fusion->calls[call].is_main || fusion->calls[call].moves_after < fusion->move_count)
            continue;
        bool needs_new_tile = false;
        UMBRA_EACH_READ (read, fusion, call)
            needs_new_tile |= read->tile != UMBRA_NO_INDEX &&
                              fusion->tiles[read->tile].first_stage == UMBRA_NO_INDEX;
        stage += needs_new_tile && !is_empty;
        is_empty = false;
        fusion->calls[call].stage = (uint8_t)stage;
        UMBRA_EACH_READ (read, fusion, call) {
            umbra_tile *tile = read->tile == UMBRA_NO_INDEX ? NULL : &fusion->tiles[read->tile];
            if (tile) {
                tile->first_stage = (uint8_t)UMBRA_MIN(tile->first_stage, stage);
                tile->last_stage = (uint8_t)stage;
            }
        }
    }
    fusion->stage_count = stage + 1;
}

static void need_until(umbra_fusion *fusion, uint32_t value, uint32_t stage)
{
    fusion->values[value].last_stage = (uint8_t)UMBRA_MAX(fusion->values[value].last_stage, stage);
}

/* What follows a move runs in the last stage, and so does storing. */
static void find_lives(umbra_fusion *fusion)
{
    for (uint32_t call = 0; call < fusion->call_count; call++) {
        umbra_fused_call *placed = &fusion->calls[call];
        if (!placed->is_main)
            continue;
        if (placed->moves_after < fusion->move_count)
            placed->stage = (uint8_t)(fusion->stage_count - 1);
        UMBRA_EACH_READ (read, fusion, call)
            if (read->way == UMBRA_BY_MOVING ||
                (read->way == UMBRA_FROM_REGISTER && read->tile == UMBRA_NO_INDEX))
                need_until(fusion, read->value, placed->stage);
    }
    for (uint32_t value = 0; value < fusion->value_count; value++)
        if (fusion->values[value].output != UMBRA_NO_INDEX)
            need_until(fusion, value, fusion->stage_count - 1);
}

/* In the border, a stage runs on meaningless pixels, so no loop there may depend on pixel values.
 * Also, a workgroup handles the pixels beyond the frame either by wrapping or by padding, and must
 * do the same for all its tiles. */
static umbra_obstacle check_border(umbra_fusion *fusion)
{
    bool all_wrap = true, has_data_loop = false;
    for (uint32_t i = 0; i < fusion->tile_count; i++) {
        const umbra_tile *tile = &fusion->tiles[i];
        fusion->wraps |= tile->is_of_registers && tile->edge == UMBRA_EDGE_WRAP;
        all_wrap &= tile->edge == UMBRA_EDGE_WRAP && !tile->scale_exponent;
    }
    for (uint32_t call = 0; call < fusion->call_count; call++)
        has_data_loop |=
            fusion->calls[call].stage > 0 && umbra_kernel_at(fusion, call)->has_data_loop;
    return (fusion->wraps && !all_wrap) || (fusion->border && has_data_loop)
               ? UMBRA_CANNOT_RUN_THERE
               : UMBRA_NO_OBSTACLE;
}

static bool shares_reads(const umbra_fusion *fusion)
{
    bool shares = fusion->tile_count > 0;
    if (fusion->tile_call != UMBRA_NO_INDEX || fusion->has_state)
        return false;
    for (uint32_t call = 0; call < fusion->call_count; call++)
        UMBRA_EACH_READ (read, fusion, call)
            shares |=
                umbra_taps_of(fusion, call, read, 8) < 0.9 * umbra_taps_of(fusion, call, read, 1);
    return shares;
}

umbra_obstacle umbra_place_calls(umbra_fusion *fusion, umbra_tiling tiling)
{
    placer in; /* only partly used */
    in.fusion = fusion;
    in.tiling = tiling;
    for (uint32_t call = 0; call < fusion->call_count; call++) {
        in.must_inline[call] = false;
        in.margins[call] = 0;
    }
    fusion->move_count = fusion->border = 0;
    fusion->wraps = fusion->has_sparse_tile = false;
    umbra_obstacle obstacle = find_forced_inlining(&in);
    if (obstacle || (obstacle = choose_ways(&in)) || (obstacle = place_sources(&in)))
        return obstacle;
    divide_into_stages(fusion);
    find_lives(fusion);
    fusion->shares_reads = shares_reads(fusion);
    return check_border(fusion);
}
