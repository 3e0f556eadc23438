/* A schedule with its pipelines, shared by all command buffers of the same structure. */
#ifndef UMBRA_RUNTIME_COMPILED_H
#define UMBRA_RUNTIME_COMPILED_H

#include "runtime/pipeline.h"

enum { UMBRA_PLAN_BASE_WEIGHT = 1024 };

typedef struct umbra_compiled {
    size_t references;
    umbra_hash key;
    umbra_schedule schedule;
    umbra_command_buffer_stats stats; /* only those that depend on the structure alone */
    bool is_ready;                    /* all of its pipelines are compiled */
    bool is_guarded;                  /* some step reports loops that were cut short */
    umbra_pipeline *
        /* One for each step, or NULL until compiling starts. A copy or a fill has NULL. */
        *pipelines;
    UMBRA_ARRAY(umbra_pipeline *) held; /* the distinct pipelines, quickest to compile first */
} umbra_compiled;

/* Releases `*compiled`, which may be NULL, and replaces it with the cached or new schedule for
 * `plan`. */
umbra_status umbra_compile_plan(umbra_context *context, const umbra_plan *plan,
                                umbra_compiled **compiled);

/* Starts compiling the missing pipelines. If `waits` is false, it returns UMBRA_TIMEOUT while any
 * of them is unfinished. */
umbra_status umbra_compiled_prepare(umbra_compiled *compiled, umbra_context *context, bool waits);

void umbra_compiled_release(void *compiled);

#endif
