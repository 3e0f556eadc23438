/* A command buffer: a graph of nodes, and then a job in the queue. */
#ifndef UMBRA_RUNTIME_COMMAND_BUFFER_H
#define UMBRA_RUNTIME_COMMAND_BUFFER_H

#include "lower/lower.h"
#include "rewrite/rewrite.h"
#include "runtime/compiled.h"
#include "runtime/execute.h"

struct umbra_command_buffer {
    umbra_job job;

    /* Until the commit. */
    umbra_graph graph;
    umbra_rewriter rewriter;
    umbra_lowering lowering;
    size_t lowered; /* entries */
    uint32_t depth; /* of the users' composites that are adding to it */

    uint64_t passes, submissions;
    umbra_compiled *compiled; /* of the graph as it stood when it was last needed */
    umbra_text explanation;
    bool is_profiled;
};

/* Fails unless passes may still be added. */
umbra_status umbra_check_recording(const umbra_command_buffer *cb);

/* Adds a kept node, after the recipes that it reads. After a failure, none of those will run. */
umbra_status umbra_add_node(umbra_command_buffer *cb, umbra_node *node);

/* Brings the plan up to date with the graph, and narrows it to what is needed. */
umbra_status umbra_plan_graph(umbra_command_buffer *cb);

umbra_status umbra_commit_by(umbra_command_buffer *cb, umbra_route route);

#endif
