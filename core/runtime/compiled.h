/* A schedule with its pipelines, shared by all command buffers of the same structure. */
#ifndef UMBRA_RUNTIME_COMPILED_H
#define UMBRA_RUNTIME_COMPILED_H

#include "runtime/pipeline.h"

enum { UMBRA_PLAN_BASE_WEIGHT = 1024 };

typedef struct umbra_compiled {
    size_t references;
    umbra_hash key;
    umbra_schedule schedule;
    umbra_command_buffer_stats stats; /* those that the structure alone decides */
    bool is_ready;                    /* all of its pipelines are compiled */
    bool is_guarded;                  /* some step reports loops that were cut short */
    umbra_pipeline *
        *pipelines; /* by step, once they have been started; NULL for a copy or a fill */
    UMBRA_ARRAY(umbra_pipeline *) held; /* each of those once, the quickest to compile first */
} umbra_compiled;

/* Replaces `*compiled`, which may be NULL, by the plan's. */
umbra_status umbra_compile_plan(umbra_context *context, const umbra_plan *plan,
                                umbra_compiled **compiled);

/* Starts to compile the pipelines that are missing. Unless it `waits` for them, it returns
 * UMBRA_TIMEOUT while some are not done. */
umbra_status umbra_compiled_prepare(umbra_compiled *compiled, umbra_context *context, bool waits);

void umbra_compiled_release(void *compiled);

#endif
