#include "device.h"

#include <stdio.h>
#include <stdlib.h>

void check_result(VkResult result, const char *call)
{
    if (result >= VK_SUCCESS)
        return;
    fprintf(stderr, "engine: Vulkan error %d from %s\n", result, call);
    exit(1);
}

static bool find_family(VkPhysicalDevice physical, VkSurfaceKHR surface, uint32_t *out)
{
    const VkQueueFlags wanted = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    VkQueueFamilyProperties families[16];
    uint32_t count = 16;
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families);
    for (*out = 0; *out < count; ++*out) {
        VkBool32 presents = VK_TRUE;
        if (surface)
            CHECK(vkGetPhysicalDeviceSurfaceSupportKHR(physical, *out, surface, &presents));
        if (presents && (families[*out].queueFlags & wanted) == wanted)
            return true;
    }
    return false;
}

static VkResult choose_device(device *self, VkSurfaceKHR surface)
{
    VkPhysicalDevice all[16];
    uint32_t count = 16, family;
    int best = 0;
    CHECK(vkEnumeratePhysicalDevices(self->instance, &count, all));
    for (uint32_t i = 0; i < count; i++) {
        VkPhysicalDeviceProperties about;
        vkGetPhysicalDeviceProperties(all[i], &about);
        int score = 1 + (about.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU) +
                    (about.deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU);
        if (score > best && about.apiVersion >= VK_API_VERSION_1_2 &&
            find_family(all[i], surface, &family)) {
            best = score;
            self->physical = all[i];
            self->family = family;
        }
    }
    return best ? VK_SUCCESS : VK_ERROR_INCOMPATIBLE_DRIVER;
}

void device_open(device *self, VkInstance instance, VkSurfaceKHR surface,
                 const VkPhysicalDeviceFeatures2 *features)
{
    *self = (device){.instance = instance, .features = features};
    CHECK(choose_device(self, surface));
    VkDeviceQueueCreateInfo queue = {VK_TYPE(DEVICE_QUEUE_CREATE_INFO),
                                     .queueFamilyIndex = self->family, .queueCount = 1,
                                     .pQueuePriorities = &(float){1}};
    const char *swapchain = VK_KHR_SWAPCHAIN_EXTENSION_NAME;
    VkDeviceCreateInfo info = {
        VK_TYPE(DEVICE_CREATE_INFO),
        .pNext = features,
        .queueCreateInfoCount = 1,
        .pQueueCreateInfos = &queue,
        .enabledExtensionCount = surface != VK_NULL_HANDLE,
        .ppEnabledExtensionNames = &swapchain,
    };
    CHECK(vkCreateDevice(self->physical, &info, NULL, &self->handle));
    vkGetDeviceQueue(self->handle, self->family, 0, &self->queue);
    pthread_mutex_init(&self->queue_lock, NULL);
    VkCommandPoolCreateInfo pool = {VK_TYPE(COMMAND_POOL_CREATE_INFO),
                                    .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT,
                                    .queueFamilyIndex = self->family};
    CHECK(vkCreateCommandPool(self->handle, &pool, NULL, &self->pool));
}

void device_close(device *self)
{
    vkDestroyCommandPool(self->handle, self->pool, NULL);
    vkDestroyDevice(self->handle, NULL);
    pthread_mutex_destroy(&self->queue_lock);
}

static void lock_queue(void *self)
{
    pthread_mutex_lock(&((device *)self)->queue_lock);
}

static void unlock_queue(void *self)
{
    pthread_mutex_unlock(&((device *)self)->queue_lock);
}

umbra_vulkan_device device_describe(device *self)
{
    return (umbra_vulkan_device){
        .struct_size = sizeof(umbra_vulkan_device),
        .get_instance_proc_addr = vkGetInstanceProcAddr,
        .instance = self->instance,
        .api_version = VK_API_VERSION_1_2,
        .physical_device = self->physical,
        .device = self->handle,
        .features = self->features,
        .queue = self->queue,
        .queue_family = self->family,
        .lock_queue = lock_queue,
        .unlock_queue = unlock_queue,
        .user = self,
    };
}

VkCommandBuffer device_new_commands(const device *self)
{
    VkCommandBufferAllocateInfo info = {VK_TYPE(COMMAND_BUFFER_ALLOCATE_INFO),
                                        .commandPool = self->pool, .commandBufferCount = 1};
    VkCommandBuffer commands;
    CHECK(vkAllocateCommandBuffers(self->handle, &info, &commands));
    return commands;
}

void device_submit(device *self, VkCommandBuffer commands, VkFence fence)
{
    VkSubmitInfo info = {VK_TYPE(SUBMIT_INFO), .commandBufferCount = 1,
                         .pCommandBuffers = &commands};
    lock_queue(self);
    CHECK(vkQueueSubmit(self->queue, 1, &info, fence));
    unlock_queue(self);
}

VkDeviceMemory device_allocate(const device *self, VkMemoryRequirements need,
                               VkMemoryPropertyFlags flags)
{
    VkPhysicalDeviceMemoryProperties offered;
    vkGetPhysicalDeviceMemoryProperties(self->physical, &offered);
    /* Vulkan guarantees a device-local memory type for images, and a host-coherent one for
     * buffers. */
    uint32_t type = 0;
    while (!(need.memoryTypeBits >> type & 1) ||
           (offered.memoryTypes[type].propertyFlags & flags) != flags)
        type++;
    VkMemoryAllocateInfo info = {VK_TYPE(MEMORY_ALLOCATE_INFO), .allocationSize = need.size,
                                 .memoryTypeIndex = type};
    VkDeviceMemory memory;
    CHECK(vkAllocateMemory(self->handle, &info, NULL, &memory));
    return memory;
}

texture texture_create(const device *on, umbra_vulkan_image about)
{
    VkImageCreateInfo info = {
        VK_TYPE(IMAGE_CREATE_INFO),
        .imageType = VK_IMAGE_TYPE_2D,
        .format = about.format,
        .extent = {about.width, about.height, 1},
        .mipLevels = 1,
        .arrayLayers = 1,
        .samples = VK_SAMPLE_COUNT_1_BIT,
        .usage = about.usage,
    };
    CHECK(vkCreateImage(on->handle, &info, NULL, &about.image));
    VkMemoryRequirements need;
    vkGetImageMemoryRequirements(on->handle, about.image, &need);
    VkDeviceMemory memory = device_allocate(on, need, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
    CHECK(vkBindImageMemory(on->handle, about.image, memory, 0));
    return (texture){about, memory};
}

void texture_destroy(const device *on, texture *self)
{
    vkDestroyImage(on->handle, self->about.image, NULL);
    vkFreeMemory(on->handle, self->memory, NULL);
}
