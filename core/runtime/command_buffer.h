/* A command buffer: a graph of nodes, and then a job in the queue. */
#ifndef UMBRA_RUNTIME_COMMAND_BUFFER_H
#define UMBRA_RUNTIME_COMMAND_BUFFER_H

#include "lower/lower.h"
#include "rewrite/rewrite.h"
#include "runtime/compiled.h"
#include "runtime/execute.h"

/* What a user's composite added to the graph for one frame, so that lowering the graph again does
 * not run the user's code again. */
typedef struct umbra_expansion {
    size_t first_entry, end_entry;
    umbra_image *results[UMBRA_MAX_RESULTS];
} umbra_expansion;

struct umbra_command_buffer {
    umbra_job job;

    /* Until the commit. */
    umbra_graph graph;
    umbra_rewriter rewriter;
    umbra_lowering lowering;
    size_t lowered; /* entries */
    uint32_t depth; /* of the users' composites that are adding to it */
    UMBRA_ARRAY(umbra_expansion) expansions;
    umbra_index expansion_numbers; /* by node and frame */

    uint64_t passes, submissions;
    umbra_compiled *compiled; /* of the graph as it stood when it was last needed */
    umbra_text explanation;
    bool is_profiled, is_unfused;
};

/* Fails unless passes may still be added. */
umbra_status umbra_check_recording(const umbra_command_buffer *cb);

/* Adds a kept node, after the recipes that it reads. After a failure, none of those will run. */
umbra_status umbra_add_node(umbra_command_buffer *cb, umbra_node *node);

/* Lowers the graph's entries from `first` up to `end`. */
umbra_status umbra_lower_entries(umbra_command_buffer *cb, size_t first, size_t end);

/* Brings the plan up to date with the graph, in that form, and narrows it to what is needed. The
 * plan may have placeholders for kernels that are not built yet. */
umbra_status umbra_draft_plan(umbra_command_buffer *cb, umbra_plan_form form);

/* Waits for the kernels that the plan's placeholders stand for. */
umbra_status umbra_await_kernels(umbra_command_buffer *cb);

/* Brings the tuned plan up to date, with no placeholder. */
umbra_status umbra_plan_graph(umbra_command_buffer *cb);

/* prepare.c: makes `compiled` ready to run. In a realtime context it may be a general plan, unless
 * that is ruled out. */
umbra_status umbra_prepare_commit(umbra_command_buffer *cb, bool may_be_general);

/* prepare.c: brings `compiled` up to date, but compiles no pipeline. */
umbra_status umbra_schedule_graph(umbra_command_buffer *cb);

umbra_status umbra_commit_by(umbra_command_buffer *cb, umbra_route route);

#endif
