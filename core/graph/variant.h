/* Choosing which of a kernel's programs a call runs, by its @overload and @constant lines. */
#ifndef UMBRA_GRAPH_VARIANT_H
#define UMBRA_GRAPH_VARIANT_H

#include "graph/node.h"

/* The values that the request's arguments, or else the defaults, give a generic program's
 * constants. */
umbra_status umbra_choose_constants(const umbra_request *request, const umbra_program *generic,
                                    umbra_constants *out);

/* Replaces the request's program by one that is borrowed from it or from the library. */
umbra_status umbra_choose_variant(umbra_request *request);

#endif
