/* The general rules of type inference. They use only a kernel's declarations and the types of its
 * inputs. */
#ifndef UMBRA_GRAPH_INFER_H
#define UMBRA_GRAPH_INFER_H

#include "graph/node.h"

/* Takes the node's size from its inputs, unless it already has one, and checks that the inputs'
 * sizes agree. */
umbra_status umbra_infer_size(umbra_node *node);

/* Whether the node itself makes light with no alpha, by @gives_light. */
bool umbra_gives_light(const umbra_node *node);

/* Gives each result its channels, range, precision, meaning and colorimetry. */
void umbra_infer_types(umbra_node *node);

#endif
