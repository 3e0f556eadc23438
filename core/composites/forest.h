/* Finds the connected components of a mask, with a union-find forest that all threads build at
 * once. The number of dispatches therefore does not depend on the components' shapes. The nodes are
 * runs of set pixels. measure/parts/runs.glsl describes the layout. */
#ifndef UMBRA_COMPOSITES_FOREST_H
#define UMBRA_COMPOSITES_FOREST_H

#include "composites/composite.h"

uint32_t umbra_words_in(uint32_t pixels);

/* The most runs that `lines` lines of `length` pixels can have. */
size_t umbra_most_runs(uint32_t length, uint32_t lines);

/* The `infer` of a filter whose forest has up to `runs` runs. */
umbra_status umbra_infer_forest(umbra_node *node, size_t runs);

/* Joins the runs that touch. With `has_seeds`, a run beside a seed pixel is also joined to node
 * 0. */
umbra_status umbra_join_runs(const umbra_call *call, umbra_image *words, bool corners,
                             bool has_seeds, umbra_buffer **links);

#endif
