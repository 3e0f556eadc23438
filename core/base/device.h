/* What the layers that have no device know of one: its limits, and what work costs on its kind. */
#ifndef UMBRA_BASE_DEVICE_H
#define UMBRA_BASE_DEVICE_H

#include "base/format.h"
#include "base/hash.h"
#include "umbra/context.h"

#define UMBRA_UNLIMITED_LOOPS UINT32_MAX

/* Every choice that depends on the kind of device reads this table. */
typedef struct umbra_cost_model {
    /* Invocations along x that run as one vector, so that no workgroup should be narrower. */
    uint32_t row_threads;
    uint32_t workgroup_width; /* for pixel kernels: a GPU stores images in tiles, a CPU in rows */
    uint32_t bytes_in_flight; /* of one image for each invocation, to fill the bus; 0 for any */
    uint32_t line_run;        /* results that an invocation should make along a line */
    bool needs_many_workgroups;

    bool has_fast_shared_memory; /* faster than an intermediate image */
    bool has_very_slow_shared_memory;
    bool has_many_registers;
    bool prefers_image_loads; /* imageLoad is faster than texelFetch */

    bool pairs_wide_stores; /* a sector holds two rows of 16-byte texels, and is best written at
                               once */
    bool gains_from_unrolling;
    bool compiles_branches_slowly;  /* each branch in a loop doubles the time to compile */
    bool recompiles_uniform_branch; /* at every dispatch, if a branch depends on uniforms alone */
    bool needs_optimized_spirv;     /* the driver would optimise anew in every process */

    /* Prices, in arithmetic instructions of one invocation. */
    float byte_cost;        /* of moving one to or from memory */
    float texel_cost;       /* of one fetch or store, which the cache serves */
    float wide_texel_cost;  /* the same, for a texel of 16 bytes */
    float shared_word_cost; /* of one read or write of shared memory */
    bool gains_from_half_fields;

    uint32_t affordable_weight;           /* of shaders that compile too fast to matter */
    uint32_t group_threads, shared_bytes; /* the most that a workgroup should have */
    uint32_t loop_budget;                 /* iterations of all loops in one invocation */
} umbra_cost_model;

extern const umbra_cost_model umbra_gpu_costs, umbra_lavapipe_costs, umbra_software_costs;

static inline bool umbra_caps_loops(const umbra_cost_model *costs)
{
    return costs->loop_budget != UMBRA_UNLIMITED_LOOPS;
}

typedef struct umbra_format_traits {
    bool usable, filters, renders, blends, blits;
} umbra_format_traits;

typedef struct umbra_device_traits {
    umbra_device_info info;
    umbra_hash driver; /* equal for devices that can use each other's compiled pipelines */
    umbra_cost_model costs;
    umbra_format_traits formats[UMBRA_FORMAT_COUNT];
    bool can_render;
    uint32_t max_target_size; /* a side of what it draws into, which may be less than an image's */
    uint32_t max_sampled_images, max_storage_images, max_stack_layers;
    double submission_budget; /* instructions that it surely runs long before its watchdog fires */
    uint32_t max_group_size[3], max_group_threads, max_groups[3];
    uint32_t max_shared_bytes, max_push_bytes, max_uniform_bytes, max_storage_bytes;
} umbra_device_traits;

#endif
