/* Reads the launch parameters of a compute or render pass: its grid of threads, or its vertices. */
#ifndef UMBRA_LOWER_LAUNCH_H
#define UMBRA_LOWER_LAUNCH_H

#include "graph/node.h"
#include "lower/recording.h"

typedef struct umbra_start {
    umbra_launch launch;
    umbra_buffer *indirect, *vertices; /* or NULL */
    umbra_format format;               /* the format of a draw's target */
} umbra_start;

/* While the node has no size, the counts that depend on the size are left at 0. */
umbra_status umbra_read_start(const umbra_node *node, umbra_start *out);

/* The format that a draw renders to when it has no `dst`. */
umbra_format umbra_deepest_target(const umbra_node *node);

#endif
