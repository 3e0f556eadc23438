/* A pipeline, and the task that compiles it on any thread. The context caches the pipelines of
 * fused dispatches by the hash of their shaders. A compute or render kernel keeps its own. */
#ifndef UMBRA_RUNTIME_PIPELINE_H
#define UMBRA_RUNTIME_PIPELINE_H

#include "runtime/context.h"

typedef struct umbra_pipeline {
    size_t references;
    umbra_task task;
    uint64_t weight; /* an estimate of the time to compile it */

    /* These may be read once the task is done. */
    umbra_gpu_pipeline *gpu;
    uint32_t instructions; /* the length of a fused shader's SPIR-V */

    /* The task's inputs. They are copies, because the task may outlive the plan and the kernels. */
    umbra_context *context;
    umbra_text name;
    umbra_text glsl; /* for a fused dispatch; other pipelines start with their SPIR-V */
    umbra_text spirv[2];
    umbra_interface interface;
    umbra_render_state state;
    umbra_format target;
} umbra_pipeline;

/* Finds or creates the pipeline for a step that runs a kernel. It is borrowed until the next call,
 * and its task may not have been started. */
umbra_status umbra_pipeline_of_step(umbra_context *context, const umbra_schedule *schedule,
                                    const umbra_step *step, umbra_pipeline **out);

/* Finds or creates a compute or render kernel's pipeline. It is borrowed from the program. */
umbra_status umbra_pipeline_of_program(umbra_context *context, umbra_program *program,
                                       umbra_format target, bool filters_by_hand,
                                       umbra_pipeline **out);

/* `pipeline` may be NULL. */
void umbra_pipeline_release(void *pipeline);

#endif
