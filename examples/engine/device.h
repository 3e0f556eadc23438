/* The engine's own Vulkan device. */
#ifndef ENGINE_DEVICE_H
#define ENGINE_DEVICE_H

#include <pthread.h>
#include <umbra/vulkan.h>

#define VK_TYPE(name) .sType = VK_STRUCTURE_TYPE_##name

/* Ends the program if a Vulkan call failed. */
#define CHECK(call) check_result(call, #call)
void check_result(VkResult result, const char *call);

typedef struct device {
    VkInstance instance;
    VkPhysicalDevice physical;
    VkDevice handle;
    const VkPhysicalDeviceFeatures2 *features;
    VkQueue queue;
    uint32_t family;
    pthread_mutex_t queue_lock;
    VkCommandPool pool;
} device;

/* `instance` must be a Vulkan 1.2 instance. `surface` and `features` may be null. */
void device_open(device *self, VkInstance instance, VkSurfaceKHR surface,
                 const VkPhysicalDeviceFeatures2 *features);
void device_close(device *self);

/* Describes the device to umbra. */
umbra_vulkan_device device_describe(device *self);

VkCommandBuffer device_new_commands(const device *self);
void device_submit(device *self, VkCommandBuffer commands, VkFence fence);
VkDeviceMemory device_allocate(const device *self, VkMemoryRequirements need,
                               VkMemoryPropertyFlags flags);

typedef struct texture {
    umbra_vulkan_image about;
    VkDeviceMemory memory;
} texture;

/* Creates `about.image`. It has not been transitioned to `about.layout` yet. */
texture texture_create(const device *on, umbra_vulkan_image about);
void texture_destroy(const device *on, texture *self);

#endif
