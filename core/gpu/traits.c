/* What the chosen device can do. */
#include "gpu/internal.h"

#define VULKAN_NAME_OF(format, name, channels, bytes, is_float, vulkan, spirv) \
    [format] = VK_FORMAT_##vulkan,
const VkFormat umbra_vk_formats[UMBRA_FORMAT_COUNT] = {UMBRA_FORMATS(VULKAN_NAME_OF)};

/* lavapipe silently ends an invocation's loops after this many iterations in total. Mesa 26.1 is
 * the oldest version that was seen not to. */
enum { LAVAPIPE_LOOP_BUDGET = 65535 };
enum { NVIDIA_VENDOR = 0x10de };
#define UNCAPPED_MESA VK_MAKE_API_VERSION(0, 26, 1, 0)

bool umbra_gpu_format_has(const umbra_gpu *gpu, VkFormat format, VkFormatFeatureFlags wanted)
{
    VkFormatProperties properties;
    gpu->vk.GetPhysicalDeviceFormatProperties(gpu->physical, format, &properties);
    return (properties.optimalTilingFeatures & wanted) == wanted;
}

static void read_formats(umbra_gpu *gpu)
{
    bool draws = gpu->traits.can_render;
    for (int i = 0; i < UMBRA_FORMAT_COUNT; i++) {
        VkFormat format = umbra_vk_formats[i];
        gpu->traits.formats[i] = (umbra_format_traits){
            .usable = umbra_gpu_format_has(gpu, format,
                                           VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT |
                                               VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT),
            .filters = umbra_gpu_format_has(gpu, format,
                                            VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT),
            .renders =
                draws && umbra_gpu_format_has(gpu, format, VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT),
            .blends =
                umbra_gpu_format_has(gpu, format, VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT),
            .blits = draws && umbra_gpu_format_has(gpu, format,
                                                   VK_FORMAT_FEATURE_BLIT_SRC_BIT |
                                                       VK_FORMAT_FEATURE_BLIT_DST_BIT),
        };
    }
    gpu->traits.costs.gains_from_half_fields &= gpu->traits.formats[UMBRA_R16F].usable;
    /* Every device supports at least one of these two depth formats. */
    bool has_float_depth = umbra_gpu_format_has(gpu, VK_FORMAT_D32_SFLOAT,
                                                VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT);
    gpu->depth_format = has_float_depth ? VK_FORMAT_D32_SFLOAT : VK_FORMAT_X8_D24_UNORM_PACK32;
}

/* Returns zeros if there is no such family. */
VkQueueFamilyProperties umbra_gpu_queue_family(const umbra_gpu *gpu)
{
    VkQueueFamilyProperties families[16];
    uint32_t count = UMBRA_COUNT(families);
    gpu->vk.GetPhysicalDeviceQueueFamilyProperties(gpu->physical, &count, families);
    return gpu->queue_family < count ? families[gpu->queue_family] : (VkQueueFamilyProperties){0};
}

/* UMBRA_TUNE_FOR_GPU lets a machine with no GPU test the shaders that a GPU gets. */
static bool is_tuned_as_software(const VkPhysicalDeviceProperties *properties)
{
    return properties->deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU && !getenv("UMBRA_TUNE_FOR_GPU");
}

static umbra_cost_model costs_of(const VkPhysicalDeviceProperties *properties, VkDriverId driver)
{
    bool is_lavapipe = driver == VK_DRIVER_ID_MESA_LLVMPIPE;
    umbra_cost_model costs = !is_tuned_as_software(properties) ? umbra_gpu_costs
                             : is_lavapipe                     ? umbra_lavapipe_costs
                                                               : umbra_software_costs;
    costs.group_threads = properties->limits.maxComputeWorkGroupInvocations;
    costs.shared_bytes = UMBRA_MIN(properties->limits.maxComputeSharedMemorySize, 48 << 10);
    if (is_lavapipe && properties->driverVersion < UNCAPPED_MESA) {
        costs.loop_budget = LAVAPIPE_LOOP_BUDGET;
        costs.has_very_slow_shared_memory = !costs.has_fast_shared_memory;
    }
    return costs;
}

void umbra_gpu_read_traits(umbra_gpu *gpu)
{
    VkPhysicalDeviceFloatControlsProperties floats = {
        UMBRA_VK_TYPE(PHYSICAL_DEVICE_FLOAT_CONTROLS_PROPERTIES)};
    VkPhysicalDeviceDriverProperties driver = {UMBRA_VK_TYPE(PHYSICAL_DEVICE_DRIVER_PROPERTIES),
                                               .pNext = &floats};
    VkPhysicalDeviceVulkan11Properties v11 = {UMBRA_VK_TYPE(PHYSICAL_DEVICE_VULKAN_1_1_PROPERTIES),
                                              .pNext = &driver};
    VkPhysicalDeviceProperties2 all = {UMBRA_VK_TYPE(PHYSICAL_DEVICE_PROPERTIES_2), .pNext = &v11};
    gpu->vk.GetPhysicalDeviceProperties2(gpu->physical, &all);
    gpu->vk.GetPhysicalDeviceMemoryProperties(gpu->physical, &gpu->memory_types);
    gpu->limits = all.properties.limits;
    gpu->subgroup_operations = v11.subgroupSupportedOperations;
    gpu->can_preserve_nan = floats.shaderSignedZeroInfNanPreserveFloat32;
    gpu->traits.max_allocation = v11.maxMemoryAllocationSize;

    umbra_device_traits *traits = &gpu->traits;
    traits->driver =
        (umbra_hash){.low = all.properties.driverVersion,
                     .high = (uint64_t)all.properties.vendorID << 32 | all.properties.deviceID};
    umbra_hash_add(&traits->driver, all.properties.pipelineCacheUUID, VK_UUID_SIZE);
    traits->costs = costs_of(&all.properties, driver.driverID);
    traits->costs.pairs_wide_stores =
        (all.properties.vendorID == NVIDIA_VENDOR ||
         all.properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU) &&
        traits->costs.has_fast_shared_memory && v11.subgroupSize > 1 &&
        (v11.subgroupSupportedOperations & VK_SUBGROUP_FEATURE_SHUFFLE_BIT);
    traits->max_target_size =
        UMBRA_MIN(gpu->limits.maxFramebufferWidth, gpu->limits.maxFramebufferHeight);
    traits->max_storage_images = gpu->limits.maxPerStageDescriptorStorageImages;
    traits->max_stack_layers = gpu->limits.maxImageArrayLayers;
    gpu->is_software = is_tuned_as_software(&all.properties);
    traits->max_sampled_images = UMBRA_MIN(gpu->limits.maxPerStageDescriptorSamplers,
                                           gpu->limits.maxPerStageDescriptorSampledImages);
    /* Vulkan does not report a device's speed. A discrete GPU's memory size is a fair guide: the
     * slowest run 2e11 instructions a second for each GiB. A Raspberry Pi runs 3e10 in total. */
    bool is_card = all.properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
    traits->submission_budget =
        is_card ? 1e11 * (double)UMBRA_MIN((traits->info.memory_bytes >> 30) + 1, 32) : 2e10;
    for (int axis = 0; axis < 3; axis++) {
        traits->max_group_size[axis] = gpu->limits.maxComputeWorkGroupSize[axis];
        traits->max_groups[axis] = gpu->limits.maxComputeWorkGroupCount[axis];
    }
    traits->max_group_threads = gpu->limits.maxComputeWorkGroupInvocations;
    traits->max_shared_bytes = gpu->limits.maxComputeSharedMemorySize;
    traits->max_push_bytes = gpu->limits.maxPushConstantsSize;
    traits->max_uniform_bytes = gpu->limits.maxUniformBufferRange;
    traits->max_storage_bytes = gpu->limits.maxStorageBufferRange;
    VkQueueFamilyProperties family = umbra_gpu_queue_family(gpu);
    traits->can_render = family.queueFlags & VK_QUEUE_GRAPHICS_BIT;
    gpu->timestamp_bits = family.timestampValidBits;
    read_formats(gpu);
}

const umbra_device_traits *umbra_gpu_get_traits(const umbra_gpu *gpu)
{
    return &gpu->traits;
}
