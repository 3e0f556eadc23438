/* A reduction reads a whole image to compute a few numbers. It may need several rounds over the
 * image. Each round can process the image one tile at a time, so a reduction works on a file of any
 * size. */
#ifndef UMBRA_LOWER_REDUCE_H
#define UMBRA_LOWER_REDUCE_H

#include "lower/lower.h"

enum { UMBRA_MOST_TABLES = 3 };

typedef struct umbra_reduction_needs {
    uint32_t rounds;
    size_t bytes; /* the size of the buffer for its running totals */
    /* Images for the results of the rounds. Unused ones are 0 x 0. */
    umbra_image_shape tables[UMBRA_MOST_TABLES];
} umbra_reduction_needs;

/* All that a reduction keeps from one tile to the next. */
typedef struct umbra_totals {
    umbra_buffer *buffer; /* the node's own result, if `needs.bytes` is 0 */
    umbra_image *tables[UMBRA_MOST_TABLES];
} umbra_totals;

typedef struct umbra_reduction_step {
    umbra_totals totals;
    uint32_t round;
    uint32_t corner[2], size[2]; /* the tile's rectangle */
    bool is_first, is_last;      /* whether the tile is the round's first or last */
} umbra_reduction_step;

typedef struct umbra_reduction {
    umbra_reduction_needs (*needs)(const umbra_node *node);
    /* Adds one tile to the totals, whose contents are undefined before the first tile. After the
     * last tile of a round, it also writes that round's results. */
    umbra_status (*add)(const umbra_call *call, const umbra_reduction_step *step);
} umbra_reduction;

/* The payload of a reduction that runs separately from the rest of its chain, one tile in each
 * command buffer. Its totals are kept in stored memory. */
typedef struct umbra_cut {
    umbra_payload payload;
    umbra_reduction_step step; /* the only step that this node performs */
    bool is_finished;          /* the totals are complete, so it performs no step */
} umbra_cut;

/* For a reduction's `lower`: records the remaining steps, and returns the totals. */
umbra_status umbra_reduce(const umbra_call *call, umbra_totals *out);

/* For a reduction's `add`: crops `*image` to the step's tile. */
umbra_status umbra_crop_to_step(const umbra_call *call, const umbra_reduction_step *step,
                                umbra_image **image);

#endif
