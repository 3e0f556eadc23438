/* The pipelines of fused dispatches, which a context caches by their shaders. */
#ifndef UMBRA_RUNTIME_FUSED_H
#define UMBRA_RUNTIME_FUSED_H

#include "runtime/context.h"

typedef struct umbra_fused {
    size_t references;
    umbra_gpu_pipeline *pipeline;
    uint32_t instructions;
} umbra_fused;

typedef UMBRA_ARRAY(umbra_fused *) umbra_fused_list;

/* Gives each fused step its pipeline, and compiles those that are new side by side. `held` gets a
 * reference to each distinct one, in place of those that it had. */
umbra_status umbra_build_fused(umbra_context *context, const umbra_schedule *schedule,
                               umbra_fused_list *held, umbra_gpu_pipeline **pipelines);

void umbra_fused_release(void *fused);

#endif
