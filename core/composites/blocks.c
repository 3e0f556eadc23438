#include "composites/blocks.h"

#include <math.h>

enum { X, Y };

/* Every block length needs its own shaders, so the shortest ones are left out. */
enum { SHORTEST_BLOCK = 64 };

/* A length that takes several passes costs about this many times as much for each pixel. */
enum { COST_OF_A_SLOW_LENGTH = 4 };

static umbra_status choose_along(const umbra_node *node, int axis, uint32_t window,
                                 umbra_blocks *out)
{
    uint32_t limit = umbra_traits_of(node)->info.max_image_size, length = out->result[axis];
    /* A file that cannot fit the device as a whole can still run in tiles, each of which holds
     * only some of the blocks. */
    uint64_t most_frame = node->reads_large_file && length + window - 1 > limit ? INT32_MAX : limit;
    double least_cost = INFINITY;
    for (uint32_t block = umbra_padded_length(UMBRA_MAX(window, SHORTEST_BLOCK)); block <= limit;
         block *= 2) {
        uint32_t stride = block - window + 1;
        uint64_t frame = (uint64_t)umbra_divide_up(length, stride) * block;
        /* The weights take one more block, and a longer block has more stages. */
        double cost = (double)(frame + block) * log2(block) *
                      (umbra_is_fast_length(node, block) ? 1 : COST_OF_A_SLOW_LENGTH);
        if (frame > most_frame || cost >= least_cost)
            continue;
        least_cost = cost;
        out->block[axis] = block;
        out->stride[axis] = stride;
        out->frame[axis] = (uint32_t)frame;
    }
    return isfinite(least_cost)
               ? UMBRA_OK
               : UMBRA_UNSUPPORTED("a side of %u with a window of %u is past the device's limit of "
                                   "%u pixels for both together",
                                   length, window, limit);
}

umbra_status umbra_choose_blocks(const umbra_node *node, const uint32_t result[2],
                                 const uint32_t window[2], umbra_blocks *out)
{
    *out = (umbra_blocks){.result = {result[X], result[Y]}};
    UMBRA_TRY(choose_along(node, X, window[X], out));
    UMBRA_TRY(choose_along(node, Y, window[Y], out));
    /* Even a tile needs the window's spectrum, which is one whole block. */
    const uint32_t *held = node->reads_large_file ? out->block : out->frame;
    return umbra_check_transient(node, "the blocks of its FFT", held[X], held[Y], UMBRA_RG32F);
}

umbra_footprint umbra_blocks_footprint(const umbra_blocks *blocks, const int32_t lead[2])
{
    umbra_footprint footprint = {0};
    for (int axis = X; axis <= Y; axis++) {
        double half_overlap = (blocks->block[axis] - blocks->stride[axis]) / 2.0;
        footprint.to_source[axis][axis] = (double)blocks->stride[axis] / blocks->block[axis];
        footprint.to_source[axis][2] = half_overlap - lead[axis];
        footprint.reach[axis] = half_overlap + 1;
    }
    return footprint;
}

umbra_status umbra_transform_blocks(const umbra_call *call, const umbra_blocks *blocks,
                                    umbra_image **image)
{
    return umbra_transform_fourier(
        call, (umbra_fourier){.block = {blocks->block[X], blocks->block[Y]}}, image);
}

umbra_status umbra_join_blocks(const umbra_call *call, const umbra_blocks *blocks,
                               umbra_image **image)
{
    UMBRA_TRY(umbra_transform_fourier(
        call, (umbra_fourier){true, {blocks->block[X], blocks->block[Y]}}, image));
    /* Each pixel demands its whole block here, because the transform's own passes do not. */
    umbra_footprint footprint = umbra_footprint_within(blocks->block[X], blocks->block[Y]);
    for (int axis = X; axis <= Y; axis++)
        footprint.to_source[axis][axis] = (double)blocks->block[axis] / blocks->stride[axis];
    return umbra_lower_helper(
        call, &(umbra_helper){"filter/parts/blocks_join.glsl", .footprint = &footprint},
        UMBRA_ARGS(UMBRA_IMAGE("blocks", *image),
                   UMBRA_NUMBERS("block", blocks->block[X], blocks->block[Y]),
                   UMBRA_NUMBERS("stride", blocks->stride[X], blocks->stride[Y]),
                   UMBRA_NUMBERS("size", blocks->result[X], blocks->result[Y])),
        image);
}
