/* Connected parts of a mask, by a union-find forest that all threads grow at once. So the number of
 * dispatches does not depend on how the parts wind. measure/parts/runs.glsl has the layout. */
#ifndef UMBRA_COMPOSITES_FOREST_H
#define UMBRA_COMPOSITES_FOREST_H

#include "composites/composite.h"

uint32_t umbra_words_in(uint32_t pixels);

/* Of so many lines, each `length` pixels long. */
size_t umbra_most_runs(uint32_t length, uint32_t lines);

/* The `infer` of a filter whose forest joins that many runs. */
umbra_status umbra_infer_forest(umbra_node *node, size_t runs);

/* With `has_seeds`, runs beside a sure pixel are joined to node 0. */
umbra_status umbra_join_runs(const umbra_call *call, umbra_image *words, bool corners,
                             bool has_seeds, umbra_buffer **links);

#endif
