/* Opening and closing the device. */
#include "gpu/internal.h"

#include <string.h>

static bool offers_extension(const umbra_gpu *gpu, const char *name)
{
    uint32_t count = 0;
    gpu->vk.EnumerateDeviceExtensionProperties(gpu->physical, NULL, &count, NULL);
    VkExtensionProperties *offered = calloc(count + 1, sizeof *offered);
    bool found = false;
    if (offered &&
        gpu->vk.EnumerateDeviceExtensionProperties(gpu->physical, NULL, &count, offered) >= 0)
        for (uint32_t i = 0; i < count; i++)
            found |= strcmp(offered[i].extensionName, name) == 0;
    free(offered);
    return found;
}

static umbra_status create_device(umbra_gpu *gpu)
{
    static const char *const portability = "VK_KHR_portability_subset";
    umbra_gpu_pick_features(gpu);
    umbra_gpu_features features = gpu->enabled;
    features.v11.pNext = &features.v12;
    const float priority = 1;
    VkDeviceQueueCreateInfo queue = {UMBRA_VK_TYPE(DEVICE_QUEUE_CREATE_INFO),
                                     .queueFamilyIndex = gpu->queue_family, .queueCount = 1,
                                     .pQueuePriorities = &priority};
    VkDeviceCreateInfo info = {
        UMBRA_VK_TYPE(DEVICE_CREATE_INFO),
        .pNext = &features.v11,
        .queueCreateInfoCount = 1,
        .pQueueCreateInfos = &queue,
        .enabledExtensionCount = offers_extension(gpu, portability),
        .ppEnabledExtensionNames = &portability,
        .pEnabledFeatures = &features.core,
    };
    VkDevice device;
    UMBRA_TRY(UMBRA_VK(gpu, CreateDevice, gpu->physical, &info, NULL, &device));
    gpu->device = device;
    UMBRA_TRY(umbra_vk_load_device(&gpu->vk, device));
    gpu->vk.GetDeviceQueue(device, gpu->queue_family, 0, &gpu->queue);
    return UMBRA_OK;
}

static umbra_status open_own_device(umbra_gpu *gpu, const umbra_context_options *options)
{
    UMBRA_TRY(umbra_vk_find_loader(&gpu->vk));
    UMBRA_TRY(umbra_gpu_create_instance(gpu, options->validate));
    UMBRA_TRY(umbra_gpu_choose(gpu, options->device_number, options->device_name));
    UMBRA_TRY(create_device(gpu));
    umbra_gpu_read_traits(gpu);
    return UMBRA_OK;
}

umbra_status umbra_gpu_open(const umbra_context_options *options, umbra_gpu **out)
{
    umbra_gpu *gpu = calloc(1, sizeof *gpu);
    if (!gpu)
        return UMBRA_NO_MEMORY();
    gpu->log = options->log;
    gpu->log_user = options->log_user;
    gpu->budget = options->budget;
    umbra_list_init(&gpu->blocks);
    umbra_list_init(&gpu->fresh);
    umbra_list_init(&gpu->idle_batches);
    umbra_status status = open_own_device(gpu, options);
    if (status == UMBRA_OK)
        *out = gpu;
    else
        umbra_gpu_close(gpu);
    return status;
}

void umbra_gpu_close(umbra_gpu *gpu)
{
    umbra_gpu_trim(gpu);
    for (int edge = 0; edge < UMBRA_EDGE_COUNT; edge++)
        for (int filter = 0; filter < UMBRA_FILTER_COUNT; filter++)
            if (gpu->samplers[edge][filter])
                gpu->vk.DestroySampler(gpu->device, gpu->samplers[edge][filter], NULL);
    if (gpu->device && gpu->vk.DestroyDevice)
        gpu->vk.DestroyDevice(gpu->device, NULL);
    umbra_gpu_destroy_instance(gpu);
    free(gpu);
}

void umbra_gpu_trim(umbra_gpu *gpu)
{
    umbra_gpu_free_idle_batches(gpu);
    umbra_gpu_free_empty_blocks(gpu, 0);
}

umbra_gpu_usage umbra_gpu_get_usage(umbra_gpu *gpu)
{
    umbra_gpu_usage usage = gpu->usage;
    usage.validation_messages = atomic_load(&gpu->validation_messages);
    return usage;
}

void umbra_gpu_set_budget(umbra_gpu *gpu, uint64_t bytes)
{
    gpu->budget = bytes;
}
