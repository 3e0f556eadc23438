/* The least, the most and the mean of an image, which every statistic but a rank is made of. */
#ifndef UMBRA_COMPOSITES_SUMMARY_H
#define UMBRA_COMPOSITES_SUMMARY_H

#include "composites/composite.h"
#include "lower/reduce.h"

/* As measure/parts/summarize_all.glsl numbers them. */
typedef enum umbra_statistic {
    UMBRA_MINIMUM,
    UMBRA_MAXIMUM,
    UMBRA_AVERAGE,
    UMBRA_ROOT_OF_AVERAGE,
    UMBRA_FIRST_THREE /* side by side */
} umbra_statistic;

enum { UMBRA_SUMMARY_BYTES = sizeof(float[4][4]) };

typedef struct umbra_summary {
    umbra_statistic statistic;
    bool by_alpha;       /* pixels count as far as they are opaque */
    umbra_image *centre; /* if not NULL, it is of the squared differences from this pixel */
    umbra_image *table;  /* for the result; if NULL, that goes to the node's buffer */
} umbra_summary;

/* Adds the step's tile of a planned image. */
umbra_status umbra_summarize(const umbra_call *call, const umbra_reduction_step *step,
                             umbra_image *image, umbra_summary summary);

/* Of the square that each workgroup of a reduction takes. A workgroup ends by pooling what it
 * found, so squares are as large as still keeps a GPU busy. */
uint32_t umbra_reduced_side(const umbra_node *node, const umbra_image *src, uint32_t enough_groups);

/* The threads of workgroups of 16 x 8, each of which takes such a square. */
#define UMBRA_SQUARES_GRID(src, side)                                                    \
    UMBRA_NUMBERS("grid", 16.0 * (double)umbra_divide_up((src)->type.shape.width, side), \
                  8.0 * (double)umbra_divide_up((src)->type.shape.height, side))

/* For the `infer` of a kernel that counts pixels in 32 bits. */
umbra_status umbra_check_countable(const umbra_node *node);

#endif
