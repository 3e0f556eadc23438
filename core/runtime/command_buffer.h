/* A command buffer is a graph of nodes until it is committed, and a job in the queue after that. */
#ifndef UMBRA_RUNTIME_COMMAND_BUFFER_H
#define UMBRA_RUNTIME_COMMAND_BUFFER_H

#include "lower/lower.h"
#include "rewrite/rewrite.h"
#include "runtime/compiled.h"
#include "runtime/execute.h"

/* The entries that a user's composite added to the graph for one frame. They are remembered so that
 * lowering the graph again does not run the user's code again. */
typedef struct umbra_expansion {
    size_t first_entry, end_entry;
    umbra_image *results[UMBRA_MAX_RESULTS];
} umbra_expansion;

struct umbra_command_buffer {
    umbra_job job;

    /* The graph and its lowering are freed at the commit. */
    umbra_graph graph;
    umbra_rewriter rewriter;
    umbra_lowering lowering;
    size_t lowered;           /* how many entries have been lowered */
    uint32_t composite_depth; /* how many users' composites are currently adding to it */
    UMBRA_ARRAY(umbra_expansion) expansions;
    umbra_index expansion_numbers; /* maps a node and a frame to an index in `expansions` */

    uint64_t passes, submissions;
    umbra_compiled *compiled; /* for the graph as it was when last compiled */
    umbra_text explanation;
    bool is_profiled, is_unfused;
};

/* Fails unless passes may still be added. */
umbra_status umbra_check_recording(const umbra_command_buffer *cb);

/* Adds the recipes that a kept node reads, and then the node. After a failure, none of them will
 * run. */
umbra_status umbra_add_node(umbra_command_buffer *cb, umbra_node *node);

/* Lowers the graph's entries from `first` up to `end`. */
umbra_status umbra_lower_entries(umbra_command_buffer *cb, size_t first, size_t end);

/* Lowers the graph to a plan of the given form, and narrows the plan to the pixels that are needed.
 * The plan may have placeholders for kernels that are not built yet. */
umbra_status umbra_draft_plan(umbra_command_buffer *cb, umbra_plan_form form);

/* Waits for the kernels that the plan's placeholders stand for. */
umbra_status umbra_await_kernels(umbra_command_buffer *cb);

/* Lowers the graph to a tuned plan, waiting for kernels so that it has no placeholders. */
umbra_status umbra_plan_graph(umbra_command_buffer *cb);

/* prepare.c: makes `compiled` ready to run. If `may_be_general` is set, a realtime context may
 * choose a general plan instead of waiting for the tuned shaders. */
umbra_status umbra_prepare_commit(umbra_command_buffer *cb, bool may_be_general);

/* prepare.c: brings `compiled` up to date, but compiles no pipeline. */
umbra_status umbra_schedule_graph(umbra_command_buffer *cb);

umbra_status umbra_commit_by(umbra_command_buffer *cb, umbra_route route);

#endif
