/* How some function passes run as one dispatch. It follows from the passes alone, so the compiler
 * works it out to price each choice, and again to write the shader.
 *
 * Each invocation owns a short column of pixels in the dispatch's domain. A call runs in one or
 * both of two places:
 * - in the main line, at those pixels, with its results in registers;
 * - inlined, in a function that computes one value at any pixel that its reader asks for.
 * Windows are read from tiles in shared memory. Writing a tile takes a barrier, which divides the
 * main line into stages. Each stage makes the pixels of fewer invocations right, so the workgroups
 * overlap by a border. */
#ifndef UMBRA_PLAN_FUSION_H
#define UMBRA_PLAN_FUSION_H

#include "plan/schedule.h"

/* The records below are hashed as bytes, so they must have no padding. UMBRA_NO_INDEX means "none"
 * in them. */
enum { UMBRA_NO_INDEX = UINT8_MAX, UMBRA_MOST_TILES = 32 };

/* An image that the dispatch reads from memory, or one result of a call. */
typedef struct umbra_fused_value {
    uint8_t call, result; /* `call` is UMBRA_NO_INDEX for an input */
    /* Its index among the images whose frames are constants; inputs come first. */
    uint8_t image;
    uint8_t output;     /* its index among the stored outputs */
    uint8_t last_stage; /* the last stage that needs it in a register */
    uint8_t format, layout;
    bool has_function; /* a function computes it at any pixel */
    bool is_halved, is_window, is_loaded, has_own_layers;
} umbra_fused_value;

typedef enum umbra_way {
    UMBRA_FROM_MEMORY,
    UMBRA_FROM_REGISTER,
    UMBRA_FROM_FUNCTION, /* it is computed at each read */
    UMBRA_FROM_TILE,
    /* It is in a register, and the invocation moves to the pixel where the reader puts it. */
    UMBRA_BY_MOVING,
} umbra_way;

typedef struct umbra_fused_read {
    uint8_t operand, value, way;
    uint8_t tile; /* in the main line, a read of the same pixel uses a tile too, if there is one */
} umbra_fused_read;

typedef struct umbra_fused_call {
    uint8_t first_read, read_count, first_result;
    uint8_t moves_after; /* the number of moves between it and the outputs */
    uint8_t stage;
    bool is_main, is_inlined;
} umbra_fused_call;

typedef struct umbra_tile {
    uint8_t value;
    uint8_t edge; /* clamp, wrap or mirror */
    uint8_t first_stage, last_stage;
    uint8_t channels;
    /* Each invocation writes its own pixels to it. Otherwise they load it cooperatively. */
    bool is_of_registers;
    uint16_t reach;
    int16_t scale_exponent; /* log2 of its texels for each pixel of the domain */
    uint16_t layers;        /* 0 if it holds only the layer that the dispatch is at */
    uint16_t width, height, offset;
    uint16_t batch; /* how many texels an invocation loads at once to fill the tile */
} umbra_tile;

static inline uint32_t umbra_tile_texels(const umbra_tile *tile)
{
    return (uint32_t)tile->width * tile->height * UMBRA_MAX(tile->layers, 1U);
}

static inline bool umbra_fills_own_pixels(const umbra_tile *tile)
{
    return !tile->scale_exponent && !tile->layers;
}

/* The number of a tile's texels that are not any invocation's own pixel. */
static inline uint32_t umbra_texels_to_share(const umbra_tile *tile)
{
    uint32_t own = (tile->width - 2U * tile->reach) * (tile->height - 2U * tile->reach);
    return tile->is_of_registers
               ? 0
               : umbra_tile_texels(tile) - (umbra_fills_own_pixels(tile) ? own : 0);
}

typedef struct umbra_fusion {
    const umbra_schedule *schedule;
    const umbra_member *members;
    uint32_t call_count, value_count, read_count, tile_count;
    uint32_t input_count, image_count, output_count, move_count, stage_count, slots;
    uint32_t tile_call; /* the tile kernel's, or UMBRA_NO_INDEX */
    uint32_t domain;    /* a storage */
    uint32_t border;
    /* Beyond the frame's sides, the main line computes the pixels of the opposite side. */
    bool wraps;
    bool has_sparse_tile, has_state, shares_reads, is_guarded;

    /* tune.c fills in these, and the tiles' offsets in shared memory. */
    umbra_geometry geometry;
    uint32_t shared_texels[5]; /* indexed by the number of channels */
    double cost;               /* in instructions, for all its pixels */
    uint64_t weight;

    uint32_t storages[UMBRA_NO_INDEX]; /* by value */
    umbra_fused_value values[UMBRA_NO_INDEX];
    umbra_fused_read reads[UMBRA_NO_INDEX];
    umbra_fused_call calls[UMBRA_MOST_FUSED_CALLS];
    /* A bit for each call that it needs at its own pixel. */
    uint64_t closures[UMBRA_MOST_FUSED_CALLS];
    umbra_tile tiles[UMBRA_MOST_TILES];
} umbra_fusion;

/* fusion.c: fills in the whole fusion, or returns the obstacle that prevents it. A single pass
 * never has an obstacle. */
umbra_obstacle umbra_try_fusion(const umbra_schedule *schedule, const umbra_member *members,
                                uint32_t count, umbra_fusion *out);

static inline void umbra_fusion_of(const umbra_schedule *schedule, const umbra_step *step,
                                   umbra_fusion *out)
{
    umbra_try_fusion(schedule, schedule->members.items + step->members.first, step->members.count,
                     out);
}

/* Which reads of inputs may use tiles. A window is sparse if the kernel reads few of its texels. */
typedef enum umbra_tiling { UMBRA_TILE_ALL, UMBRA_TILE_NO_SPARSE, UMBRA_TILE_NONE } umbra_tiling;

/* place.c: decides where each call runs, and the way of each read. */
umbra_obstacle umbra_place_calls(umbra_fusion *fusion, umbra_tiling tiling);

/* tune.c: chooses the cheapest geometry that fits the device and the budget for compiling. */
umbra_obstacle umbra_tune(umbra_fusion *fusion);

/* estimate.c: the cost model. It estimates the calls' cost in the fusion's current geometry. */
typedef struct umbra_estimate {
    double cost;
    double weight, heaviest; /* of one row's code, and of the heaviest kernel in that */
    double loops;            /* loop iterations for one row */
} umbra_estimate;

umbra_estimate umbra_estimate_fusion(const umbra_fusion *fusion);

/* The instructions for one pixel, without those of reading images. */
double umbra_instructions_of(const umbra_fusion *fusion, uint32_t call);

/* The texels that one read fetches for each pixel, when `rows` rows share the texels that they have
 * in common. */
double umbra_taps_of(const umbra_fusion *fusion, uint32_t call, const umbra_fused_read *read,
                     uint32_t rows);

/* How many of an invocation's `rows` lie on each texel of an image that the kernel enlarges. It is
 * 0 unless that is a whole number which divides `rows`, so that they can share their reads. */
uint32_t umbra_enlargement_of(const umbra_fusion *fusion, uint32_t call,
                              const umbra_fused_read *read, uint32_t rows);

/* Whether reading through a tile is cheaper, given the cost of loading or computing one texel. */
bool umbra_tile_pays(const umbra_fusion *fusion, uint32_t call, const umbra_fused_read *read,
                     double texel_cost, uint32_t layers);

/* The cost of one fetch or store of a value in memory, assuming that it hits the cache. */
double umbra_texel_cost(const umbra_fusion *fusion, uint32_t value);

/* Whether the shader asks the driver to unroll the kernel's loops. */
bool umbra_unrolls(const umbra_fusion *fusion, uint32_t call);

#define UMBRA_EACH_READ(read, fusion, call)                                                     \
    for (umbra_fused_read *read =                                                               \
             (umbra_fused_read *)(fusion)->reads + (fusion)->calls[call].first_read;            \
         (read) <                                                                               \
         (fusion)->reads + (fusion)->calls[call].first_read + (fusion)->calls[call].read_count; \
         (read)++)

static inline const umbra_pass *umbra_pass_at(const umbra_fusion *fusion, uint32_t call)
{
    return &fusion->schedule->plan.passes.items[fusion->members[call].pass];
}

static inline const umbra_signature *umbra_kernel_at(const umbra_fusion *fusion, uint32_t call)
{
    return fusion->schedule->plan.kernels.items[umbra_pass_at(fusion, call)->kernel];
}

static inline const umbra_operand *umbra_operands_at(const umbra_fusion *fusion, uint32_t call)
{
    return fusion->schedule->plan.operands.items + umbra_pass_at(fusion, call)->first_operand;
}

static inline const umbra_operand *umbra_operand_of(const umbra_fusion *fusion, uint32_t call,
                                                    const umbra_fused_read *read)
{
    return umbra_operands_at(fusion, call) + read->operand;
}

static inline uint32_t umbra_results_at(const umbra_fusion *fusion, uint32_t call)
{
    return UMBRA_MAX(umbra_kernel_at(fusion, call)->out_count, 1);
}

static inline uint32_t umbra_channels_of(const umbra_fusion *fusion, uint32_t value)
{
    return umbra_formats[fusion->values[value].format].channels;
}

/* Whether two tiles overlap in shared memory. */
static inline bool umbra_tiles_overlap(const umbra_tile *a, const umbra_tile *b)
{
    return a->channels == b->channels && a->offset < b->offset + umbra_tile_texels(b) &&
           b->offset < a->offset + umbra_tile_texels(a);
}

/* A read's scale in texels for each pixel, if both the scale and a short reach are compiled in.
 * Otherwise 0. */
static inline double umbra_literal_scale(const umbra_fusion *fusion, uint32_t call,
                                         const umbra_fused_read *read)
{
    const umbra_operand *operand = umbra_operand_of(fusion, call, read);
    if (!umbra_is_sampled(operand) || operand->reach.kind != UMBRA_REACH_LITERAL)
        return 0;
    umbra_amount scale = umbra_kernel_at(fusion, call)->params[read->operand].scale;
    /* A scale of 1 does not promise an image of the reader's size, as a window does. */
    if (scale.is_declared)
        return scale.by || scale.factor == 1 ? 0 : scale.factor;
    return operand->access == UMBRA_ACCESS_WINDOW;
}

#endif
