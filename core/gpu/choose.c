/* Listing the devices, and choosing one. */
#include "base/text.h"
#include "gpu/internal.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { MAX_DEVICES = 32 };

typedef struct candidate {
    VkPhysicalDevice physical;
    uint32_t queue_family;
    umbra_device_info info;
} candidate;

/* Best first. */
static const struct {
    VkPhysicalDeviceType type;
    const char *name;
} device_types[] = {
    {VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, "discrete"},
    {VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU, "integrated"},
    {VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU, "virtual"},
    {VK_PHYSICAL_DEVICE_TYPE_OTHER, "other"},
    {VK_PHYSICAL_DEVICE_TYPE_CPU, "cpu"},
};

static size_t rank_of(const umbra_device_info *info)
{
    size_t rank = 0;
    while (rank < UMBRA_COUNT(device_types) && device_types[rank].name != info->type)
        rank++;
    return rank;
}

/* Returns false if the device is older than Vulkan 1.2. */
bool umbra_gpu_describe(const umbra_gpu *gpu, VkPhysicalDevice physical, umbra_device_info *out)
{
    VkPhysicalDeviceDriverProperties driver = {UMBRA_VK_TYPE(PHYSICAL_DEVICE_DRIVER_PROPERTIES)};
    VkPhysicalDeviceProperties2 all = {UMBRA_VK_TYPE(PHYSICAL_DEVICE_PROPERTIES_2),
                                       .pNext = &driver};
    gpu->vk.GetPhysicalDeviceProperties(physical, &all.properties);
    if (all.properties.apiVersion < VK_API_VERSION_1_2)
        return false;
    gpu->vk.GetPhysicalDeviceProperties2(physical, &all);

    *out = UMBRA_STRUCT(umbra_device_info, .type = "other",
                        .max_image_size = all.properties.limits.maxImageDimension2D);
    snprintf(out->name, sizeof out->name, "%s", all.properties.deviceName);
    snprintf(out->driver, sizeof out->driver, "%.100s %.150s", driver.driverName,
             driver.driverInfo);
    for (size_t i = 0; i < UMBRA_COUNT(device_types); i++)
        if (device_types[i].type == all.properties.deviceType)
            out->type = device_types[i].name;
    VkPhysicalDeviceMemoryProperties memory;
    gpu->vk.GetPhysicalDeviceMemoryProperties(physical, &memory);
    for (uint32_t i = 0; i < memory.memoryHeapCount; i++)
        if (memory.memoryHeaps[i].flags & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT)
            out->memory_bytes = UMBRA_MAX(out->memory_bytes, memory.memoryHeaps[i].size);
    return true;
}

VkPhysicalDeviceIDProperties umbra_gpu_device_ids(const umbra_gpu *gpu, VkPhysicalDevice physical)
{
    VkPhysicalDeviceIDProperties ids = {UMBRA_VK_TYPE(PHYSICAL_DEVICE_ID_PROPERTIES)};
    gpu->vk.GetPhysicalDeviceProperties2(
        physical,
        &(VkPhysicalDeviceProperties2){UMBRA_VK_TYPE(PHYSICAL_DEVICE_PROPERTIES_2), .pNext = &ids});
    return ids;
}

/* Finds a compute queue family, and prefers one that also supports graphics. */
static bool find_queue_family(const umbra_gpu *gpu, VkPhysicalDevice physical, uint32_t *out)
{
    VkQueueFamilyProperties families[16];
    uint32_t count = UMBRA_COUNT(families);
    gpu->vk.GetPhysicalDeviceQueueFamilyProperties(physical, &count, families);
    const VkQueueFlags preferred[] = {VK_QUEUE_COMPUTE_BIT | VK_QUEUE_GRAPHICS_BIT,
                                      VK_QUEUE_COMPUTE_BIT};
    for (size_t preference = 0; preference < UMBRA_COUNT(preferred); preference++)
        for (*out = 0; *out < count; ++*out)
            if ((families[*out].queueFlags & preferred[preference]) == preferred[preference])
                return true;
    return false;
}

static uint32_t find_candidates(const umbra_gpu *gpu, candidate out[MAX_DEVICES])
{
    VkPhysicalDevice all[MAX_DEVICES];
    uint32_t count = MAX_DEVICES, usable = 0;
    /* Loaders report an error, and not an empty list, if there is no device. */
    if (gpu->vk.EnumeratePhysicalDevices(gpu->instance, &count, all) < VK_SUCCESS)
        return 0;
    for (uint32_t i = 0; i < count; i++) {
        candidate *next = &out[usable];
        next->physical = all[i];
        if (umbra_gpu_describe(gpu, all[i], &next->info) &&
            find_queue_family(gpu, all[i], &next->queue_family))
            next->info.number = ++usable;
    }
    return usable;
}

static bool contains_in_any_case(const char *text, const char *part)
{
    for (; *text; text++) {
        size_t same = 0;
        while (part[same] &&
               tolower((unsigned char)text[same]) == tolower((unsigned char)part[same]))
            same++;
        if (!part[same])
            return true;
    }
    return false;
}

static bool is_wanted(const umbra_gpu *gpu, const candidate *device,
                      const umbra_context_options *options)
{
    VkPhysicalDeviceIDProperties ids = umbra_gpu_device_ids(gpu, device->physical);
    return (!options->device_number || device->info.number == options->device_number) &&
           (!options->device_name ||
            contains_in_any_case(device->info.name, options->device_name)) &&
           (!options->device_uuid ||
            memcmp(ids.deviceUUID, options->device_uuid, VK_UUID_SIZE) == 0);
}

static umbra_status refuse(const candidate *all, uint32_t count,
                           const umbra_context_options *options)
{
    if (count == 0)
        return UMBRA_FAIL(UMBRA_ERROR_DEVICE,
                          "no Vulkan 1.2 device: install your GPU's driver, or Mesa's lavapipe "
                          "(mesa-vulkan-drivers) to run without one");
    umbra_text message = {0};
    if (options->device_uuid) {
        umbra_text_print(&message, "no Vulkan device has the UUID ");
        for (size_t i = 0; i < VK_UUID_SIZE; i++)
            umbra_text_print(&message, "%02x", options->device_uuid[i]);
    } else if (options->device_number) {
        umbra_text_print(&message, "no device number %u", options->device_number);
    } else {
        umbra_text_print(&message, "no device named '%s'", options->device_name);
    }
    for (uint32_t i = 0; i < count; i++)
        umbra_text_print(&message, "%s%u: %s", i ? ", " : " (there is ", i + 1, all[i].info.name);
    umbra_set_error("%s)", umbra_text_string(&message));
    umbra_text_free(&message);
    return options->device_uuid ? UMBRA_ERROR_UNSUPPORTED : UMBRA_ERROR_ARGUMENT;
}

umbra_status umbra_gpu_choose(umbra_gpu *gpu, const umbra_context_options *options)
{
    candidate all[MAX_DEVICES];
    const candidate *best = NULL;
    uint32_t count = find_candidates(gpu, all);
    for (const candidate *each = all; each < all + count; each++)
        if (is_wanted(gpu, each, options) && (!best || rank_of(&each->info) < rank_of(&best->info)))
            best = each;
    if (!best)
        return refuse(all, count, options);
    gpu->physical = best->physical;
    gpu->queue_family = best->queue_family;
    gpu->traits.info = best->info;
    return UMBRA_OK;
}

umbra_status umbra_devices_list(void (*visit)(const umbra_device_info *device, void *user),
                                void *user)
{
    UMBRA_REQUIRE(visit);
    umbra_gpu gpu = {0};
    UMBRA_TRY(umbra_vk_find_loader(&gpu.vk));
    umbra_status status = umbra_gpu_create_instance(&gpu, false);
    candidate all[MAX_DEVICES];
    uint32_t count = status == UMBRA_OK ? find_candidates(&gpu, all) : 0;
    umbra_gpu_destroy_instance(&gpu);
    /* Everything has been freed by now, so `visit` may exit by longjmp. */
    for (uint32_t i = 0; i < count; i++)
        visit(&all[i].info, user);
    return status;
}
