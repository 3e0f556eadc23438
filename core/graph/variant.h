/* Chooses which of a kernel's programs a call runs, from its @overload and @constant lines. */
#ifndef UMBRA_GRAPH_VARIANT_H
#define UMBRA_GRAPH_VARIANT_H

#include "graph/node.h"

/* Computes the values of a generic program's constants, from the request's arguments or else from
 * their defaults. */
umbra_status umbra_choose_constants(const umbra_request *request, const umbra_program *generic,
                                    umbra_constants *out);

/* Replaces the request's program with the overload or specialisation that its arguments select. The
 * new program is borrowed from the old one, or from the library. */
umbra_status umbra_choose_variant(umbra_request *request);

#endif
