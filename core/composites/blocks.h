/* Correlation through the FFT, by the overlap-save method. Overlapping blocks of the image are laid
 * side by side, and each is transformed separately. So the cost for a pixel hardly depends on the
 * size of the window or of the image, and a tile of a large file needs only the blocks that it
 * overlaps. */
#ifndef UMBRA_COMPOSITES_BLOCKS_H
#define UMBRA_COMPOSITES_BLOCKS_H

#include "composites/fourier.h"

typedef struct umbra_blocks {
    uint32_t block[2]; /* powers of two */
    uint32_t
        /* The distance between blocks in the image, which is also the number of results that each
         * block gives. */
        stride[2];
    uint32_t frame[2]; /* the size of all blocks side by side */
    uint32_t result[2];
} umbra_blocks;

/* Chooses the cheapest blocks for a result and a window of these sizes. Fails if the device cannot
 * hold them. */
umbra_status umbra_choose_blocks(const umbra_node *node, const uint32_t result[2],
                                 const uint32_t window[2], umbra_blocks *out);

/* The arguments that a kernel needs for block_source() of filter/parts/blocks.glsl. */
#define UMBRA_BLOCK_ARGS(blocks)                                           \
    UMBRA_NUMBERS("block", (blocks)->block[0], (blocks)->block[1]),        \
        UMBRA_NUMBERS("stride", (blocks)->stride[0], (blocks)->stride[1]), \
        UMBRA_NUMBERS("size", (blocks)->frame[0], (blocks)->frame[1])

/* The footprint of such a kernel, if its first block starts `lead` pixels before the image. */
umbra_footprint umbra_blocks_footprint(const umbra_blocks *blocks, const int32_t lead[2]);

/* Replaces the blocks in `*image` by their spectra. */
umbra_status umbra_transform_blocks(const umbra_call *call, const umbra_blocks *blocks,
                                    umbra_image **image);

/* Transforms the spectra in `*image` back, and joins the blocks into one image of complex
 * numbers. */
umbra_status umbra_join_blocks(const umbra_call *call, const umbra_blocks *blocks,
                               umbra_image **image);

#endif
