/* Splits a graph at a reduction, so that a large file can be processed in tiles. Each tile of the
 * reduction's input gets its own graph, which adds to totals in stored memory. The reduction's
 * readers then get a node that only reads those totals. */
#ifndef UMBRA_REWRITE_REDUCTIONS_H
#define UMBRA_REWRITE_REDUCTIONS_H

#include "lower/reduce.h"

/* Makes a node that performs one step of the reduction. It is not a recipe. */
umbra_status umbra_cut_step(const umbra_node *reduction, umbra_reduction_step step,
                            umbra_node **out);

/* Makes a node to replace the reduction in the graphs that run after its last step. */
umbra_status umbra_cut_result(const umbra_node *reduction, umbra_totals totals, umbra_node **out);

#endif
