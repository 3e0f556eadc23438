/* A device's limits and cost model, for the layers that do not use the device itself. */
#ifndef UMBRA_BASE_DEVICE_H
#define UMBRA_BASE_DEVICE_H

#include "base/format.h"
#include "base/hash.h"
#include "umbra/context.h"

#define UMBRA_UNLIMITED_LOOPS UINT32_MAX

/* Every choice that depends on the kind of device reads this table. */
typedef struct umbra_cost_model {
    /* How many invocations along x run as one SIMD vector. No workgroup should be narrower. */
    uint32_t row_threads;
    uint32_t workgroup_width; /* for pixel kernels: a GPU stores images in tiles, a CPU in rows */
    /* The bytes of each image that an invocation should load at once to saturate memory; 0 if it
     * does not matter. */
    uint32_t bytes_in_flight;
    uint32_t line_run; /* how many results along a line one invocation should compute */
    bool needs_many_workgroups;

    bool has_fast_shared_memory; /* it is faster than an intermediate image */
    bool has_very_slow_shared_memory;
    bool has_many_registers;
    bool prefers_image_loads; /* imageLoad is faster than texelFetch */

    /* A cache sector holds two rows of 16-byte texels, so both rows are best written together. */
    bool pairs_wide_stores;
    bool gains_from_unrolling;
    bool compiles_branches_slowly; /* each branch in a loop doubles the time to compile */
    /* The driver recompiles a shader at every dispatch if a branch depends only on uniforms. */
    bool recompiles_uniform_branch;
    /* The driver would otherwise repeat its optimisation in every process. */
    bool needs_optimized_spirv;

    /* Costs, in units of one arithmetic instruction of one invocation. */
    float byte_cost;       /* moving one byte to or from memory */
    float texel_cost;      /* one fetch or store that hits the cache */
    float wide_texel_cost; /* the same, for a texel of 16 bytes */
    /* What a fetch of 8 bytes costs in addition, if neighbouring invocations skip texels. */
    float stride_cost;
    float shared_word_cost; /* one read or write of shared memory */
    /* One-channel transients are faster as r16f than as r32f. */
    bool gains_from_half_fields;

    /* Shaders up to this weight (see umbra_signature) compile too fast to matter. */
    uint32_t affordable_weight;
    uint32_t group_threads, shared_bytes; /* the most that a workgroup should have */
    /* The most iterations of all loops together in one invocation. */
    uint32_t loop_budget;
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
    /* The largest side of a render target, which may be less than that of an image. */
    uint32_t max_target_size;
    uint32_t max_sampled_images, max_storage_images, max_stack_layers;
    /* How many instructions one submission may have, to finish long before the GPU's watchdog
     * fires. */
    double submission_budget;
    uint32_t max_group_size[3], max_group_threads, max_groups[3];
    uint32_t max_shared_bytes, max_push_bytes, max_uniform_bytes, max_storage_bytes;
    uint64_t max_allocation; /* in bytes */
} umbra_device_traits;

/* Fails if an image of this shape has a longer side, or more bytes, than the device allows. */
umbra_status umbra_check_extent(const umbra_device_traits *traits, umbra_image_shape shape);

#endif
