/* The minimum, maximum and mean of an image. Every statistic except a percentile is built from
 * these. */
#ifndef UMBRA_COMPOSITES_SUMMARY_H
#define UMBRA_COMPOSITES_SUMMARY_H

#include "composites/composite.h"
#include "lower/reduce.h"

/* The numbering must match measure/parts/summarize_all.glsl. */
typedef enum umbra_statistic {
    UMBRA_MINIMUM,
    UMBRA_MAXIMUM,
    UMBRA_AVERAGE,
    UMBRA_ROOT_OF_AVERAGE,
    UMBRA_FIRST_THREE /* minimum, maximum and average, side by side */
} umbra_statistic;

enum { UMBRA_SUMMARY_BYTES = sizeof(float[4][4]) };

typedef struct umbra_summary {
    umbra_statistic statistic;
    bool by_alpha; /* pixels are weighted by their alpha */
    /* If not NULL, the statistic is of the squared differences from this one pixel. */
    umbra_image *centre;
    umbra_image *table; /* receives the result; if NULL, the node's buffer does */
} umbra_summary;

/* Adds the step's tile of a planned image to the summary. */
umbra_status umbra_summarize(const umbra_call *call, const umbra_reduction_step *step,
                             umbra_image *image, umbra_summary summary);

/* The side of the square that each workgroup of a reduction reads. Each workgroup ends with a
 * costly reduction across its threads, so the squares are made as large as possible while still
 * keeping a GPU busy. */
uint32_t umbra_reduced_side(const umbra_node *node, const umbra_image *src, uint32_t enough_groups);

/* The `grid` for workgroups of 16 x 8 threads, each of which reads one such square. */
#define UMBRA_SQUARES_GRID(src, side)                                                    \
    UMBRA_NUMBERS("grid", 16.0 * (double)umbra_divide_up((src)->type.shape.width, side), \
                  8.0 * (double)umbra_divide_up((src)->type.shape.height, side))

/* For the `infer` of a kernel that counts pixels in 32 bits: refuses an image with too many. */
umbra_status umbra_check_countable(const umbra_node *node);

#endif
