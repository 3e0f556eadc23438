/* A depth-first walk over the graph that visits inputs first. It does not recurse, because a chain
 * may be too long for the C stack. */
#ifndef UMBRA_GRAPH_WALK_H
#define UMBRA_GRAPH_WALK_H

#include "graph/node.h"

/* The grid of pixels that an unsized value is evaluated on. */
typedef struct umbra_frame {
    uint32_t width, height;
    /* An image of the position to evaluate for each pixel, or NULL to use each pixel's own
     * position. */
    umbra_image *position;
    uint32_t layers;
} umbra_frame;

/* A node, with the frame to evaluate it in if the walk uses frames. */
typedef struct umbra_instance {
    const umbra_node *node;
    umbra_frame frame;
} umbra_instance;

typedef struct umbra_walker {
    /* Returns whether `next` must be visited before `reader`. `next` starts as the input's node,
     * and may be changed. This is also called for stored images, for which it must return false. */
    bool (*follows)(void *user, umbra_instance reader, const umbra_input *input,
                    umbra_instance *next);
    umbra_status (*visit)(void *user, umbra_instance instance);
    void *user;
} umbra_walker;

/* Visits everything that `last` depends on, and then `last`. */
umbra_status umbra_walk(umbra_instance last, umbra_walker walker);

typedef UMBRA_ARRAY(umbra_image *) umbra_lineage;

/* Lists what a value depends on: the stored images, and the first result of each node. Each comes
 * after its inputs, and the value itself comes last. Free the list even after a failure. */
umbra_status umbra_trace_lineage(const umbra_image *value, umbra_lineage *out);

#endif
