/* A reduction reads all of an image to make a few numbers. It may do so in several sweeps, and each
 * sweep can take the image a tile at a time, so it works on a file of any size. */
#ifndef UMBRA_LOWER_REDUCE_H
#define UMBRA_LOWER_REDUCE_H

#include "lower/lower.h"

enum { UMBRA_MOST_TABLES = 3 };

typedef struct umbra_reduction_needs {
    uint32_t sweeps;
    size_t bytes;                                /* of its running totals */
    umbra_image_shape tables[UMBRA_MOST_TABLES]; /* for what the sweeps find; 0 x 0 if unused */
} umbra_reduction_needs;

/* All that a reduction keeps from one tile to the next. */
typedef struct umbra_totals {
    umbra_buffer *buffer; /* the node's own result, if the reduction needs no bytes beside that */
    umbra_image *tables[UMBRA_MOST_TABLES];
} umbra_totals;

typedef struct umbra_reduction_step {
    umbra_totals totals;
    uint32_t sweep;
    uint32_t corner[2], size[2]; /* of the tile */
    bool is_first, is_last;      /* tile of the sweep */
} umbra_reduction_step;

typedef struct umbra_reduction {
    umbra_reduction_needs (*needs)(const umbra_node *node);
    /* Adds one tile to the totals, which hold anything before the first. After the last tile of a
     * sweep, it writes what that sweep has found. */
    umbra_status (*add)(const umbra_call *call, const umbra_reduction_step *step);
} umbra_reduction;

/* The payload of a reduction that is cut from its input, and keeps its totals in stored memory. */
typedef struct umbra_cut {
    umbra_payload payload;
    umbra_reduction_step step; /* the only one that this node takes */
    bool is_finished;          /* it takes none, as the totals are complete */
} umbra_cut;

/* For a reduction's `lower`: takes the steps that are left, and gives the totals. */
umbra_status umbra_reduce(const umbra_call *call, umbra_totals *out);

/* For a reduction's `add`: replaces `*image` by the step's tile of it. */
umbra_status umbra_crop_to_step(const umbra_call *call, const umbra_reduction_step *step,
                                umbra_image **image);

#endif
