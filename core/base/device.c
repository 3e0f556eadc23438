#include "base/device.h"

#include "base/error.h"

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

umbra_status umbra_check_extent(const umbra_device_traits *traits, umbra_image_shape shape)
{
    uint32_t side = traits->info.max_image_size;
    if (shape.width > side || shape.height > side)
        return UMBRA_UNSUPPORTED("%u x %u is past the device's limit of %u pixels a side",
                                 shape.width, shape.height, side);
    /* lavapipe fails for an allocation of exactly the limit. A mip chain is counted as half again
     * the first level. */
    if (umbra_shape_bytes(shape) / 2 * (shape.mips ? 3 : 2) >= traits->max_allocation)
        return UMBRA_UNSUPPORTED(
            "%u x %u %s is past the device's limit: an image must be under %llu MiB", shape.width,
            shape.height, umbra_format_name(shape.format),
            (unsigned long long)traits->max_allocation >> 20);
    return UMBRA_OK;
}
