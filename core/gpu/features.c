/* Optional features. umbra needs none, and enables those that a user's shader may ask for. */
#include "gpu/internal.h"

#define FEATURE(capability, group, name)                            \
    {                                                               \
        capability, offsetof(umbra_gpu_features, group.name), #name \
    }

enum { NO_CAPABILITY = 0x7fffffff };

/* The numbers are SPIR-V capabilities. */
static const struct {
    uint32_t capability;
    size_t offset;
    const char *name;
} features[] = {
    /* This keeps a shader's out-of-bounds buffer access from touching other memory. */
    FEATURE(NO_CAPABILITY, core, robustBufferAccess),
    FEATURE(NO_CAPABILITY, v12, timelineSemaphore), /* for the transfer queues */
    FEATURE(NO_CAPABILITY, core, largePoints),
    FEATURE(NO_CAPABILITY, v12, scalarBlockLayout),
    FEATURE(NO_CAPABILITY, v12, uniformBufferStandardLayout),
    FEATURE(NO_CAPABILITY, core, shaderStorageImageExtendedFormats),
    FEATURE(UMBRA_CAPABILITY_VERTEX_STORES, core, vertexPipelineStoresAndAtomics),
    FEATURE(UMBRA_CAPABILITY_FRAGMENT_STORES, core, fragmentStoresAndAtomics),
    FEATURE(9, v12, shaderFloat16),
    FEATURE(10, core, shaderFloat64),
    FEATURE(11, core, shaderInt64),
    FEATURE(12, v12, shaderBufferInt64Atomics),
    FEATURE(22, core, shaderInt16),
    FEATURE(25, core, shaderImageGatherExtended),
    FEATURE(32, core, shaderClipDistance),
    FEATURE(39, v12, shaderInt8),
    FEATURE(55, core, shaderStorageImageReadWithoutFormat),
    FEATURE(56, core, shaderStorageImageWriteWithoutFormat),
    FEATURE(4427, v11, shaderDrawParameters),
    FEATURE(4433, v11, storageBuffer16BitAccess),
    FEATURE(4448, v12, storageBuffer8BitAccess),
};

static VkBool32 *flag_at(umbra_gpu_features *set, size_t offset)
{
    return (VkBool32 *)(void *)((char *)set + offset);
}

static umbra_gpu_features no_features(void)
{
    return (umbra_gpu_features){.v11 = {UMBRA_VK_TYPE(PHYSICAL_DEVICE_VULKAN_1_1_FEATURES)},
                                .v12 = {UMBRA_VK_TYPE(PHYSICAL_DEVICE_VULKAN_1_2_FEATURES)}};
}

void umbra_gpu_pick_features(umbra_gpu *gpu)
{
    umbra_gpu_features offered = no_features();
    offered.v11.pNext = &offered.v12;
    VkPhysicalDeviceFeatures2 all = {UMBRA_VK_TYPE(PHYSICAL_DEVICE_FEATURES_2),
                                     .pNext = &offered.v11};
    gpu->vk.GetPhysicalDeviceFeatures2(gpu->physical, &all);
    offered.core = all.features;

    gpu->enabled = no_features();
    for (size_t i = 0; i < UMBRA_COUNT(features); i++)
        *flag_at(&gpu->enabled, features[i].offset) = *flag_at(&offered, features[i].offset);
}

/* A host may enable a feature through the struct for a Vulkan version, or through the struct of an
 * extension. */
static void read_feature_struct(umbra_gpu_features *out, const VkBaseInStructure *link)
{
#define AS(type) ((const VkPhysicalDevice##type##Features *)link)
    switch (link->sType) {
    case VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES: out->v11 = *AS(Vulkan11); break;
    case VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES: out->v12 = *AS(Vulkan12); break;
    case VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TIMELINE_SEMAPHORE_FEATURES:
        out->v12.timelineSemaphore = AS(TimelineSemaphore)->timelineSemaphore;
        break;
    case VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FLOAT16_INT8_FEATURES:
        out->v12.shaderFloat16 = AS(ShaderFloat16Int8)->shaderFloat16;
        out->v12.shaderInt8 = AS(ShaderFloat16Int8)->shaderInt8;
        break;
    case VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_INT64_FEATURES:
        out->v12.shaderBufferInt64Atomics = AS(ShaderAtomicInt64)->shaderBufferInt64Atomics;
        break;
    case VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_DRAW_PARAMETERS_FEATURES:
        out->v11.shaderDrawParameters = AS(ShaderDrawParameters)->shaderDrawParameters;
        break;
    case VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_16BIT_STORAGE_FEATURES:
        out->v11.storageBuffer16BitAccess = AS(16BitStorage)->storageBuffer16BitAccess;
        break;
    case VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_8BIT_STORAGE_FEATURES:
        out->v12.storageBuffer8BitAccess = AS(8BitStorage)->storageBuffer8BitAccess;
        break;
    default: break;
    }
#undef AS
}

void umbra_gpu_read_features(umbra_gpu *gpu, const VkPhysicalDeviceFeatures2 *host)
{
    gpu->enabled = no_features();
    if (!host)
        return;
    gpu->enabled.core = host->features;
    for (const VkBaseInStructure *link = host->pNext; link; link = link->pNext)
        read_feature_struct(&gpu->enabled, link);
}

static bool is_always_there(uint32_t capability)
{
    enum { MATRIX, SHADER, EXTENDED_FORMATS = 49, IMAGE_QUERY, DERIVATIVE_CONTROL };
    return capability <= SHADER ||
           (capability >= EXTENDED_FORMATS && capability <= DERIVATIVE_CONTROL);
}

umbra_status umbra_gpu_check_capability(const umbra_gpu *gpu, uint32_t capability)
{
    /* SPIR-V's subgroup capabilities are in the same order as the bits of
     * VkSubgroupFeatureFlags. */
    enum { FIRST_SUBGROUP_CAPABILITY = 61 };
    static const char *const subgroup_names[] = {"basic",     "vote",    "arithmetic",
                                                 "ballot",    "shuffle", "shuffle_relative",
                                                 "clustered", "quad"};
    uint32_t bit = capability - FIRST_SUBGROUP_CAPABILITY;
    if (bit < UMBRA_COUNT(subgroup_names)) {
        if (gpu->subgroup_operations >> bit & 1)
            return UMBRA_OK;
        return UMBRA_UNSUPPORTED("the device lacks subgroup operations of kind '%s'",
                                 subgroup_names[bit]);
    }
    umbra_gpu_features enabled = gpu->enabled;
    for (size_t i = 0; i < UMBRA_COUNT(features); i++) {
        if (features[i].capability != capability)
            continue;
        if (*flag_at(&enabled, features[i].offset))
            return UMBRA_OK;
        return UMBRA_UNSUPPORTED("the %s the feature %s",
                                 gpu->is_external ? "host has not enabled" : "device lacks",
                                 features[i].name);
    }
    if (is_always_there(capability))
        return UMBRA_OK;
    return UMBRA_UNSUPPORTED("the shader needs SPIR-V capability %u, which umbra does not enable",
                             capability);
}
