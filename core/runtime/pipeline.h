/* A pipeline, and the task that compiles it on any thread. A context caches those of fused
 * dispatches by their shaders, and a compute or render kernel keeps its own. */
#ifndef UMBRA_RUNTIME_PIPELINE_H
#define UMBRA_RUNTIME_PIPELINE_H

#include "runtime/context.h"

typedef struct umbra_pipeline {
    size_t references;
    umbra_task task;
    uint64_t weight; /* an estimate of the time to compile it */

    /* These may be read once the task is done. */
    umbra_gpu_pipeline *gpu;
    uint32_t instructions; /* of a fused shader's SPIR-V */

    /* All that the task reads, as it may outlast the plan and the kernels. */
    umbra_context *context;
    umbra_text name;
    umbra_text glsl; /* of a fused dispatch; any other has its SPIR-V already */
    umbra_text spirv[2];
    umbra_interface interface;
    umbra_render_state state;
    umbra_format target;
} umbra_pipeline;

/* The pipeline of a step that runs a kernel, borrowed until the next call. Its task may be idle. */
umbra_status umbra_pipeline_of_step(umbra_context *context, const umbra_schedule *schedule,
                                    const umbra_step *step, umbra_pipeline **out);

/* The same for a compute or render kernel, borrowed from its program. */
umbra_status umbra_pipeline_of_program(umbra_context *context, umbra_program *program,
                                       umbra_format target, bool filters_by_hand,
                                       umbra_pipeline **out);

/* Takes NULL. */
void umbra_pipeline_release(void *pipeline);

#endif
