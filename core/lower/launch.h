/* How a compute or render pass starts: its threads or its vertices. */
#ifndef UMBRA_LOWER_LAUNCH_H
#define UMBRA_LOWER_LAUNCH_H

#include "graph/node.h"
#include "lower/recording.h"

typedef struct umbra_start {
    umbra_launch launch;
    umbra_buffer *indirect, *vertices; /* or NULL */
    umbra_format format;               /* of a draw's target */
} umbra_start;

/* Until the call has a size, the counts that follow from one are left 0. */
umbra_status umbra_read_start(const umbra_node *node, umbra_start *out);

/* The format that a draw with no `dst` goes to. */
umbra_format umbra_deepest_target(const umbra_node *node);

#endif
