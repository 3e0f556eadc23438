/* The one walk over the graph: inputs first, with no recursion, as a chain may be too deep for the
 * C stack. */
#ifndef UMBRA_GRAPH_WALK_H
#define UMBRA_GRAPH_WALK_H

#include "graph/node.h"

/* The pixels that an unsized value is evaluated for. */
typedef struct umbra_frame {
    uint32_t width, height;
    umbra_image *position; /* where each pixel is evaluated; NULL for at itself */
    uint32_t layers;
} umbra_frame;

/* A node, in a frame if the walk needs one. */
typedef struct umbra_instance {
    const umbra_node *node;
    umbra_frame frame;
} umbra_instance;

typedef struct umbra_walker {
    /* Whether `next`, which starts as the input's node, must be visited before `reader`. It is
     * asked of stored images too, for which it must say no. */
    bool (*follows)(void *user, umbra_instance reader, const umbra_input *input,
                    umbra_instance *next);
    umbra_status (*visit)(void *user, umbra_instance instance);
    void *user;
} umbra_walker;

/* Visits `last` after all that it is made of. */
umbra_status umbra_walk(umbra_instance last, umbra_walker walker);

typedef UMBRA_ARRAY(umbra_image *) umbra_lineage;

/* Lists the stored images and the first results of the nodes that a value is made of, each after
 * its inputs, and then the value itself. Free the list even after a failure. */
umbra_status umbra_trace_lineage(const umbra_image *value, umbra_lineage *out);

#endif
