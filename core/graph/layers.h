/* The rules for nodes on stacks, volumes and cube maps. */
#ifndef UMBRA_GRAPH_LAYERS_H
#define UMBRA_GRAPH_LAYERS_H

#include "graph/node.h"

/* Fails, saying what to do, unless the image has that layout. */
umbra_status umbra_need_layout(const char *name, const umbra_image *image,
                               umbra_image_layout layout);

/* Fails unless the image has exactly the layout and layer count of `layers`. The error message says
 * that `owner` has those layers. */
umbra_status umbra_need_layers(const char *name, const umbra_image *image, uint32_t layers,
                               const char *owner);

/* Gives a node the layer count of any stack among its inputs. Fails if its kernel cannot work on
 * the layout of one of its images. */
umbra_status umbra_infer_layers(umbra_node *node);

/* An unsized input is evaluated in the layout of the node that reads it. This fails if that is a
 * volume or a cube map and the input works only on flat images. It also sets `refuses_volumes` in
 * the types of the node's results. */
umbra_status umbra_check_unsized_inputs(umbra_node *node);

/* Whether a node that gives a stack is lowered once for each layer. */
bool umbra_runs_layer_by_layer(const umbra_node *node);

#endif
