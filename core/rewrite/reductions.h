/* Cutting a graph at a reduction. Each tile of its input gets a graph of its own, which adds to
 * totals in stored memory. Its readers then get a node that only reads those. */
#ifndef UMBRA_REWRITE_REDUCTIONS_H
#define UMBRA_REWRITE_REDUCTIONS_H

#include "lower/reduce.h"

/* A node that takes one step of the reduction, and is no recipe. */
umbra_status umbra_cut_step(const umbra_node *reduction, umbra_reduction_step step,
                            umbra_node **out);

/* A node to put in the reduction's place, in graphs that run after its last step. */
umbra_status umbra_cut_result(const umbra_node *reduction, umbra_totals totals, umbra_node **out);

#endif
