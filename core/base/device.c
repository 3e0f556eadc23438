#include "base/device.h"

/* The costs were measured on an H100. The limits are those that every device guarantees, and a real
 * device's own limits replace them. */
const umbra_cost_model umbra_gpu_costs = {.row_threads = 1,
                                          .workgroup_width = 16,
                                          .bytes_in_flight = 16,
                                          .line_run = 16,
                                          .needs_many_workgroups = true,
                                          .has_fast_shared_memory = true,
                                          .has_many_registers = true,
                                          .gains_from_unrolling = true,
                                          .byte_cost = 10,
                                          .texel_cost = 32,
                                          .wide_texel_cost = 64,
                                          .stride_cost = 110,
                                          .shared_word_cost = 4,
                                          .gains_from_half_fields = true,
                                          .affordable_weight = 200000,
                                          .group_threads = 128,
                                          .shared_bytes = 16384,
                                          .loop_budget = UMBRA_UNLIMITED_LOOPS};

#define SOFTWARE                                                                                \
    .row_threads = 64, .workgroup_width = 64, .line_run = 8, .needs_optimized_spirv = true,     \
    .recompiles_uniform_branch = true, .byte_cost = 3, .texel_cost = 50, .wide_texel_cost = 50, \
    .loop_budget = UMBRA_UNLIMITED_LOOPS

/* In newer versions of lavapipe each texture sample is an indirect call, so image loads are
 * faster. */
const umbra_cost_model umbra_lavapipe_costs = {SOFTWARE, .prefers_image_loads = true};

/* For other software devices. It was measured on SwiftShader. */
const umbra_cost_model umbra_software_costs = {SOFTWARE, .compiles_branches_slowly = true};
