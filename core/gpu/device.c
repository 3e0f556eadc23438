/* Opening and closing the device. */
#include "gpu/handles.h"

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
    const char *extensions[4];
    uint32_t extension_count = 0;
    /* These let OpenGL share images. */
    if (offers_extension(gpu, umbra_memory_handle_names.vk_extension))
        extensions[extension_count++] = umbra_memory_handle_names.vk_extension;
    if (offers_extension(gpu, umbra_semaphore_handle_names.vk_extension))
        extensions[extension_count++] = umbra_semaphore_handle_names.vk_extension;
    umbra_gpu_pick_features(gpu);
    umbra_gpu_features features = gpu->enabled;
    features.v11.pNext = &features.v12;
    /* On MoltenVK, even the view swizzle that reads a one-channel image as grey must be enabled as
     * a feature. */
    VkPhysicalDevicePortabilitySubsetFeaturesKHR subset = {
        UMBRA_VK_TYPE(PHYSICAL_DEVICE_PORTABILITY_SUBSET_FEATURES_KHR)};
    bool pushes = offers_extension(gpu, VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME);
    if (pushes)
        extensions[extension_count++] = VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME;
    if (offers_extension(gpu, VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)) {
        extensions[extension_count++] = VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
        gpu->vk.GetPhysicalDeviceFeatures2(
            gpu->physical, &(VkPhysicalDeviceFeatures2){UMBRA_VK_TYPE(PHYSICAL_DEVICE_FEATURES_2),
                                                        .pNext = &subset});
        features.v12.pNext = &subset;
    }
    const float priority = 1;
    const VkDeviceQueueCreateInfo queues[] = {{UMBRA_VK_TYPE(DEVICE_QUEUE_CREATE_INFO),
                                               .queueFamilyIndex = gpu->queue_family,
                                               .queueCount = 1, .pQueuePriorities = &priority},
                                              umbra_gpu_choose_transfer_queues(gpu)};
    VkDeviceCreateInfo info = {
        UMBRA_VK_TYPE(DEVICE_CREATE_INFO),
        .pNext = &features.v11,
        .queueCreateInfoCount = queues[1].queueCount ? 2 : 1,
        .pQueueCreateInfos = queues,
        .enabledExtensionCount = extension_count,
        .ppEnabledExtensionNames = extensions,
        .pEnabledFeatures = &features.core,
    };
    VkDevice device;
    UMBRA_TRY(UMBRA_VK(gpu, CreateDevice, gpu->physical, &info, NULL, &device));
    gpu->device = device;
    UMBRA_TRY(umbra_vk_load_device(&gpu->vk, device));
    if (pushes)
        gpu->push_descriptors = (PFN_vkCmdPushDescriptorSetKHR)gpu->vk.GetDeviceProcAddr(
            device, "vkCmdPushDescriptorSetKHR");
    gpu->vk.GetDeviceQueue(device, gpu->queue_family, 0, &gpu->queues[UMBRA_MAIN_QUEUE]);
    umbra_gpu_read_traits(gpu);
    return umbra_gpu_open_transfer_queues(gpu, queues[1].queueCount);
}

static umbra_status open_own_device(umbra_gpu *gpu, const umbra_context_options *options)
{
    UMBRA_TRY(umbra_gpu_create_instance(gpu, options->validate));
    UMBRA_TRY(umbra_gpu_choose(gpu, options));
    UMBRA_TRY(create_device(gpu));
    umbra_gpu_watch_exit(gpu);
    return UMBRA_OK;
}

static umbra_gpu *new_gpu(void)
{
    umbra_gpu *gpu = calloc(1, sizeof *gpu);
    if (gpu) {
        umbra_list_init(&gpu->blocks);
        umbra_list_init(&gpu->fresh);
        umbra_list_init(&gpu->idle_batches);
    }
    return gpu;
}

static umbra_status keep_or_close(umbra_status status, umbra_gpu *gpu, umbra_gpu **out)
{
    if (status == UMBRA_OK)
        *out = gpu;
    else
        umbra_gpu_close(gpu);
    return status;
}

umbra_status umbra_gpu_open_through(PFN_vkGetInstanceProcAddr loader,
                                    const umbra_context_options *options, umbra_gpu **out)
{
    umbra_gpu *gpu = new_gpu();
    if (!gpu)
        return UMBRA_NO_MEMORY();
    gpu->vk.GetInstanceProcAddr = loader;
    gpu->log = options->log;
    gpu->log_user = options->log_user;
    gpu->budget = options->budget;
    return keep_or_close(open_own_device(gpu, options), gpu, out);
}

umbra_status umbra_gpu_open(const umbra_context_options *options, umbra_gpu **out)
{
    umbra_vk vk;
    UMBRA_TRY(umbra_vk_find_loader(&vk));
    return umbra_gpu_open_through(vk.GetInstanceProcAddr, options, out);
}

static umbra_status check_host(const umbra_vulkan_device *host)
{
    const char *missing = !host->get_instance_proc_addr ? "get_instance_proc_addr"
                          : !host->instance             ? "instance"
                          : !host->physical_device      ? "physical_device"
                          : !host->device               ? "device"
                          : !host->queue                ? "queue"
                                                        : NULL;
    if (missing)
        return UMBRA_BAD_ARGUMENT("the host's '%s' is missing", missing);
    if (!host->lock_queue != !host->unlock_queue)
        return UMBRA_BAD_ARGUMENT("give both 'lock_queue' and 'unlock_queue', or neither");
    if (host->api_version < VK_API_VERSION_1_2)
        return UMBRA_UNSUPPORTED("umbra needs Vulkan 1.2, and the host's 'api_version' is %u.%u",
                                 VK_API_VERSION_MAJOR(host->api_version),
                                 VK_API_VERSION_MINOR(host->api_version));
    return UMBRA_OK;
}

static umbra_status use_host_device(umbra_gpu *gpu, const umbra_vulkan_device *host)
{
    gpu->is_external = true;
    gpu->vk.GetInstanceProcAddr = host->get_instance_proc_addr;
    gpu->physical = host->physical_device;
    gpu->device = host->device;
    gpu->queues[UMBRA_MAIN_QUEUE] = host->queue;
    gpu->queue_family = host->queue_family;
    gpu->lock_queue = host->lock_queue;
    gpu->unlock_queue = host->unlock_queue;
    gpu->lock_user = host->user;
    UMBRA_TRY(umbra_vk_load_instance(&gpu->vk, host->instance));
    umbra_gpu_load_labels(gpu, host->instance);
    if (!umbra_gpu_describe(gpu, gpu->physical, &gpu->traits.info))
        return UMBRA_UNSUPPORTED("umbra needs Vulkan 1.2, and the host's device is older");
    if (!(umbra_gpu_queue_family(gpu).queueFlags & VK_QUEUE_COMPUTE_BIT))
        return UMBRA_BAD_ARGUMENT("'queue_family' %u does not support compute", gpu->queue_family);
    UMBRA_TRY(umbra_vk_load_device(&gpu->vk, gpu->device));
    umbra_gpu_read_features(gpu, host->features);
    umbra_gpu_read_traits(gpu);
    return UMBRA_OK;
}

umbra_status umbra_gpu_adopt(const umbra_vulkan_device *host, umbra_gpu **out)
{
    UMBRA_TRY(check_host(host));
    umbra_gpu *gpu = new_gpu();
    return gpu ? keep_or_close(use_host_device(gpu, host), gpu, out) : UMBRA_NO_MEMORY();
}

void umbra_gpu_close(umbra_gpu *gpu)
{
    umbra_gpu_unwatch_exit(gpu);
    umbra_gpu_trim(gpu);
    for (int edge = 0; edge < UMBRA_EDGE_COUNT; edge++)
        for (int filter = 0; filter < UMBRA_FILTER_COUNT; filter++)
            if (gpu->samplers[edge][filter])
                gpu->vk.DestroySampler(gpu->device, gpu->samplers[edge][filter], NULL);
    umbra_gpu_close_transfer_queues(gpu);
    if (!gpu->is_external && gpu->device && gpu->vk.DestroyDevice)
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
