/* The rules for nodes on stacks, volumes and cube maps. */
#ifndef UMBRA_GRAPH_LAYERS_H
#define UMBRA_GRAPH_LAYERS_H

#include "graph/node.h"

/* Fails, saying what to do, unless the image has that layout. */
umbra_status umbra_need_layout(const char *name, const umbra_image *image,
                               umbra_image_layout layout);

/* Fails unless the image has just those layers. `owner` is what has them, for the error. */
umbra_status umbra_need_layers(const char *name, const umbra_image *image, uint32_t layers,
                               const char *owner);

/* Gives a node the layers of any stack among its inputs, and refuses it if its kernel makes no
 * sense of its images' layers. */
umbra_status umbra_infer_layers(umbra_node *node);

/* An unsized input is evaluated in the layers of the node that reads it. This refuses one that
 * cannot be, and notes in the type of an unsized result whether it can. */
umbra_status umbra_check_unsized_inputs(umbra_node *node);

/* Whether a node that gives a stack is lowered once for each layer. */
bool umbra_runs_layer_by_layer(const umbra_node *node);

#endif
