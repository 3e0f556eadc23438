/* The shape of a dispatch's workgroups, and how many rows each invocation takes. They depend only
 * on the proportions of a plan's sizes, so the same pipelines serve a chain at every size. */
#include "plan/fusion.h"

#include <math.h>
#include <string.h>

enum { EMPTY_SHADER_WEIGHT = 1500 };

/* A tile kernel holds about this many copies of the code that follows it. */
enum { COPIES_IN_A_TILE_KERNEL = 8 };

enum { MOST_ROWS_FOR_MEMORY = 4, MOST_READS_AT_ONCE = 12 };

enum { MOST_WEIGHT_IN_EIGHT_ROWS = 1000, MOST_WEIGHT_IN_FOUR_ROWS = 24000 };

/* Four rows of this many iterations fit the loop budget that they share on lavapipe. */
enum { MOST_REPEATED_LOOPS = 16000 };

/* Floats that an invocation keeps from one stage to a later one. */
enum { MOST_CARRIED_FLOATS = 64 };

/* Where rows share reads or use tiles, more code saves far more time, so the compile budget is
 * multiplied by these. */
enum { SHARING_BUDGETS = 12, TILED_BUDGETS = 24 };

/* More code must be faster to be worth its time to compile. */
enum { WEIGHT_THAT_DOUBLES_A_COST = 500000 };

/* Where an invocation's rows share few of their reads, more than this many only cost registers. */
enum { FEW_ROWS = 2 };

/* Large tiles have small borders, and many rows share more of what they read. */
static const umbra_geometry tiled_geometries[] = {
    {{16, 8}, .rows = 1}, {{16, 8}, .rows = 2}, {{32, 4}, .rows = 4},
    {{32, 4}, .rows = 8}, {{32, 8}, .rows = 4}, {{64, 4}, .rows = 8},
};

/* A dispatch that is far smaller than the plan's largest, as at the top of a pyramid, cannot fill a
 * GPU. It takes as long as one invocation does, so it is best with few rows. */
static bool is_minor(const umbra_fusion *fusion)
{
    enum { TIMES_SMALLER = 128 };
    const umbra_schedule *schedule = fusion->schedule;
    return schedule->costs.needs_many_workgroups && !umbra_plan_is_general(&schedule->plan) &&
           TIMES_SMALLER * umbra_area_of(&schedule->plan, fusion->domain) <= schedule->largest_area;
}

/* A kernel that shrinks its input moves on by several texels for each row. */
static bool only_shrinks(const umbra_fusion *fusion)
{
    bool all_shrink = fusion->shares_reads;
    for (uint32_t call = 0; call < fusion->call_count; call++)
        UMBRA_EACH_READ (read, fusion, call) {
            double scale = umbra_literal_scale(fusion, call, read);
            all_shrink &= scale == 0 || scale >= 2;
        }
    return all_shrink;
}

static double added_weight(umbra_estimate estimate, uint32_t copies)
{
    return copies * (estimate.weight - estimate.heaviest);
}

static uint32_t compile_budget(const umbra_fusion *fusion)
{
    return fusion->schedule->added_weight * (fusion->shares_reads ? SHARING_BUDGETS : 1);
}

/* Records the run time and code size of a shader that holds `copies` of the fused code. */
static umbra_estimate record_estimate(umbra_fusion *fusion, uint32_t copies, double fixed_weight)
{
    umbra_estimate estimate = umbra_estimate_fusion(fusion);
    fusion->cost = estimate.cost;
    fusion->weight =
        (uint64_t)fmin(EMPTY_SHADER_WEIGHT + fixed_weight + copies * estimate.weight, 1e15);
    return estimate;
}

static umbra_obstacle check_loops(const umbra_fusion *fusion, umbra_estimate estimate)
{
    const umbra_cost_model *costs = &fusion->schedule->costs;
    double most = fusion->tile_call == UMBRA_NO_INDEX ? costs->loop_budget : 0;
    uint32_t uncounted = 0;
    /* One main call that does not count its loops has the whole budget, and a guard. The calls
     * beside it may add fewer than 100 iterations. */
    for (uint32_t call = 0; call < fusion->call_count; call++)
        uncounted += umbra_kernel_at(fusion, call)->loops == UMBRA_UNKNOWN_LOOPS &&
                     !fusion->calls[call].is_inlined && call != fusion->tile_call;
    bool is_alone = fusion->call_count == 1 ||
                    (uncounted == 1 && most > 0 && estimate.loops < UMBRA_UNKNOWN_LOOPS + 100.0);
    return !umbra_caps_loops(costs) || estimate.loops * fusion->geometry.rows <= most ||
                   (is_alone && fusion->geometry.rows == 1)
               ? UMBRA_NO_OBSTACLE
               : UMBRA_PAST_LOOP_BUDGET;
}

static umbra_obstacle settle(umbra_fusion *fusion, uint32_t copies, double fixed_weight)
{
    umbra_estimate estimate = record_estimate(fusion, copies, fixed_weight);
    bool is_tile = fusion->tile_call != UMBRA_NO_INDEX;
    if (added_weight(estimate, is_tile ? copies : 1) > compile_budget(fusion) ||
        (is_tile && estimate.heaviest > UMBRA_MOST_ADDED_WEIGHT))
        return UMBRA_PAST_COMPILE_BUDGET;
    return check_loops(fusion, estimate);
}

/* More bytes in flight than the memory bus can carry only cost registers. A table or a constant
 * stays in the cache, so it does not count. */
static uint32_t rows_for_memory(const umbra_fusion *fusion)
{
    size_t widest = 1;
    for (uint32_t call = 0; call < fusion->call_count; call++) {
        UMBRA_EACH_READ (read, fusion, call) {
            bool is_table = umbra_is_sampled(umbra_operand_of(fusion, call, read)) &&
                            umbra_kernel_at(fusion, call)->params[read->operand].info.is_lookup;
            umbra_image_shape shape =
                fusion->schedule->plan.storages.items[fusion->storages[read->value]].shape;
            bool is_constant = shape.width == 1 && shape.height == 1;
            if (read->way == UMBRA_FROM_MEMORY && !is_table && !is_constant)
                widest =
                    UMBRA_MAX(widest, umbra_format_pixel_bytes(fusion->values[read->value].format));
        }
    }
    for (uint32_t i = 0; i < fusion->value_count; i++)
        if (fusion->values[i].output != UMBRA_NO_INDEX)
            widest = UMBRA_MAX(widest, umbra_format_pixel_bytes(fusion->values[i].format));
    return (uint32_t)UMBRA_MIN(fusion->schedule->costs.bytes_in_flight / widest,
                               MOST_ROWS_FOR_MEMORY);
}

/* Rows share an invocation's set-up and whatever depends on x alone, but each is a copy of the
 * code. */
static uint32_t rows_for_code(const umbra_fusion *fusion, umbra_estimate estimate)
{
    bool ignores_loops = fusion->shares_reads && !umbra_caps_loops(&fusion->schedule->costs);
    double loops = ignores_loops ? 0 : estimate.loops;
    if (fusion->has_state || estimate.weight > MOST_WEIGHT_IN_FOUR_ROWS ||
        loops > MOST_REPEATED_LOOPS)
        return 1;
    uint32_t rows =
        loops > 0 || estimate.weight > MOST_WEIGHT_IN_EIGHT_ROWS * (fusion->shares_reads ? 8 : 1)
            ? 4
            : 8;
    while (rows > 1 && added_weight(estimate, rows) > compile_budget(fusion))
        rows /= 2;
    return rows;
}

static umbra_obstacle tune_rows(umbra_fusion *fusion)
{
    const umbra_cost_model *costs = &fusion->schedule->costs;
    bool needs_few_rows = only_shrinks(fusion) || is_minor(fusion);
    uint32_t width = fusion->shares_reads && !needs_few_rows ? 32 : costs->workgroup_width,
             height = UMBRA_GROUP_THREADS / width;
    fusion->geometry = (umbra_geometry){{width, height}, 1, {width, height}};
    uint32_t rows = rows_for_code(fusion, umbra_estimate_fusion(fusion));
    if (costs->bytes_in_flight && !fusion->shares_reads)
        rows = UMBRA_MIN(rows, rows_for_memory(fusion));
    rows = needs_few_rows ? UMBRA_MIN(rows, FEW_ROWS) : rows;
    fusion->geometry.rows = rows;
    fusion->geometry.tile[1] *= rows;
    return settle(fusion, rows, 0);
}

static uint32_t tile_side(const umbra_tile *tile, uint32_t pixels)
{
    return (uint32_t)ceil(ldexp(pixels - 1, tile->scale_exponent)) + 1 + 2U * tile->reach;
}

static bool collide(const umbra_tile *a, const umbra_tile *b)
{
    return a->first_stage <= b->last_stage && b->first_stage <= a->last_stage &&
           umbra_tiles_overlap(a, b);
}

/* Filling a tile waits for memory once for each batch. A function that samples waits less, because
 * it already loads several texels at once. */
static uint32_t batch_for(const umbra_fusion *fusion, const umbra_tile *tile)
{
    uint32_t source = fusion->values[tile->value].call;
    double reads = 0;
    for (uint32_t call = 0; source != UMBRA_NO_INDEX && call <= source; call++)
        reads += fusion->closures[source] >> call & 1 ? umbra_kernel_at(fusion, call)->reads : 0;
    uint32_t most = (uint32_t)fmax(MOST_READS_AT_ONCE / fmax(reads, 1), 1);
    uint64_t iterations =
        umbra_divide_up(umbra_texels_to_share(tile),
                        (uint64_t)fusion->geometry.group[0] * fusion->geometry.group[1]);
    return iterations ? (uint32_t)umbra_divide_up(iterations, umbra_divide_up(iterations, most))
                      : 0;
}

/* Each tile takes the first place in shared memory that is free for all of its stages. */
static bool lay_out_tiles(umbra_fusion *fusion)
{
    umbra_geometry geometry = fusion->geometry;
    uint32_t bytes = 0;
    memset(fusion->shared_texels, 0, sizeof fusion->shared_texels);
    for (uint32_t i = 0; i < fusion->tile_count; i++) {
        umbra_tile *tile = &fusion->tiles[i];
        tile->width = (uint16_t)tile_side(tile, geometry.group[0]);
        tile->height = (uint16_t)tile_side(tile, geometry.group[1] * geometry.rows);
        tile->batch = (uint16_t)batch_for(fusion, tile);
        tile->offset = 0;
        for (uint32_t other = 0; other < i;) {
            const umbra_tile *placed = &fusion->tiles[other++];
            if (collide(tile, placed)) {
                tile->offset = (uint16_t)(placed->offset + umbra_tile_texels(placed));
                other = 0;
            }
        }
        uint32_t *texels = &fusion->shared_texels[tile->channels],
                 end = UMBRA_MAX(*texels, tile->offset + umbra_tile_texels(tile));
        bytes += 4 * tile->channels * (end - *texels);
        *texels = end;
        if (bytes > fusion->schedule->costs.shared_bytes)
            return false;
    }
    return true;
}

/* The most floats that one row keeps in registers at the end of any stage. */
static uint32_t most_carried_floats(const umbra_fusion *fusion)
{
    uint32_t floats[UMBRA_MOST_FUSED_CALLS] = {0}, most = 0;
    for (uint32_t i = 0; i < fusion->value_count; i++) {
        const umbra_fused_value *value = &fusion->values[i];
        if (value->call != UMBRA_NO_INDEX)
            for (uint32_t stage = fusion->calls[value->call].stage; stage < value->last_stage;
                 stage++)
                floats[stage] += umbra_channels_of(fusion, i);
        if (value->output != UMBRA_NO_INDEX)
            floats[fusion->stage_count - 1] += umbra_channels_of(fusion, i);
    }
    /* The driver reads ahead from an enlarged tile, about two texels for each row. */
    uint32_t enlarged[UMBRA_MOST_FUSED_CALLS] = {0};
    for (const umbra_tile *tile = fusion->tiles; tile < fusion->tiles + fusion->tile_count;
         tile++) {
        if (tile->is_of_registers)
            floats[tile->first_stage - 1] += tile->channels;
        enlarged[tile->first_stage] += tile->scale_exponent < 0 ? 2 * tile->channels : 0;
    }
    for (uint32_t stage = 0; stage < fusion->stage_count; stage++)
        most = UMBRA_MAX(most, UMBRA_MAX(floats[stage], enlarged[stage]));
    return most;
}

/* What a workgroup stores starts on a whole sector of the image's memory. */
static umbra_obstacle try_geometry(umbra_fusion *fusion, umbra_geometry geometry, uint32_t carried)
{
    const umbra_schedule *schedule = fusion->schedule;
    uint32_t lost = 2 * fusion->border, height = geometry.group[1] * geometry.rows;
    if (geometry.group[0] * geometry.group[1] > schedule->costs.group_threads ||
        (geometry.rows > 1 && geometry.rows * carried > MOST_CARRIED_FLOATS) ||
        2 * lost > UMBRA_MIN(geometry.group[0], height))
        return UMBRA_TILES_DO_NOT_FIT;
    geometry.tile[0] = (geometry.group[0] - lost) / 4 * 4;
    geometry.tile[1] = height - lost;
    fusion->geometry = geometry;
    if (!lay_out_tiles(fusion))
        return UMBRA_TILES_DO_NOT_FIT;
    umbra_estimate estimate = record_estimate(fusion, geometry.rows, 0);
    uint32_t budget =
        TILED_BUDGETS * (fusion->call_count > 1 ? schedule->added_weight : UMBRA_MOST_ADDED_WEIGHT);
    if ((geometry.rows > 1 ? geometry.rows * estimate.weight : added_weight(estimate, 1)) > budget)
        return UMBRA_PAST_COMPILE_BUDGET;
    return check_loops(fusion, estimate);
}

static umbra_obstacle tune_tiles(umbra_fusion *fusion)
{
    uint32_t carried = most_carried_floats(fusion);
    const umbra_geometry *best = NULL;
    double least = INFINITY;
    umbra_obstacle worst = UMBRA_TILES_DO_NOT_FIT;
    for (size_t i = 0; i < UMBRA_COUNT(tiled_geometries); i++) {
        umbra_obstacle obstacle = try_geometry(fusion, tiled_geometries[i], carried);
        worst = obstacle && obstacle != UMBRA_TILES_DO_NOT_FIT ? obstacle : worst;
        double price = fusion->cost * (1 + (double)fusion->weight / WEIGHT_THAT_DOUBLES_A_COST);
        if (is_minor(fusion))
            price *= UMBRA_MAX(tiled_geometries[i].rows, FEW_ROWS);
        if (!obstacle && price < least) {
            least = price;
            best = &tiled_geometries[i];
        }
    }
    return best ? try_geometry(fusion, *best, carried) : worst;
}

umbra_obstacle umbra_tune(umbra_fusion *fusion)
{
    memset(fusion->shared_texels, 0, sizeof fusion->shared_texels);
    if (fusion->tile_call == UMBRA_NO_INDEX)
        return fusion->tile_count ? tune_tiles(fusion) : tune_rows(fusion);
    const umbra_signature *kernel = umbra_kernel_at(fusion, fusion->tile_call);
    fusion->geometry = (umbra_geometry){
        {kernel->group[0], kernel->group[1]}, 1, {kernel->tile[0], kernel->tile[1]}};
    return settle(fusion, COPIES_IN_A_TILE_KERNEL, kernel->weight);
}
