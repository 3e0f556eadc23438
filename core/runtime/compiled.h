/* A schedule with its pipelines, shared by all command buffers of the same structure. */
#ifndef UMBRA_RUNTIME_COMPILED_H
#define UMBRA_RUNTIME_COMPILED_H

#include "runtime/fused.h"

enum { UMBRA_PLAN_BASE_WEIGHT = 1024 };

typedef struct umbra_compiled {
    size_t references;
    umbra_hash key;
    umbra_schedule schedule;
    umbra_command_buffer_stats stats; /* those that the structure alone decides */
    bool is_prepared;
    bool is_guarded;                /* some step reports loops that were cut short */
    umbra_gpu_pipeline **pipelines; /* by step, once prepared; borrowed from `fused` or a kernel */
    umbra_fused_list fused;
} umbra_compiled;

/* Replaces `*compiled`, which may be NULL, by the plan's. */
umbra_status umbra_compile_plan(umbra_context *context, const umbra_plan *plan,
                                umbra_compiled **compiled);
umbra_status umbra_compiled_prepare(umbra_compiled *compiled, umbra_context *context);

void umbra_compiled_release(void *compiled);

#endif
