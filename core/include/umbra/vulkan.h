/* umbra on a host's own Vulkan device. It never destroys or idles anything of the host's, and no
 * pixel goes through the CPU. Include this header yourself: umbra.h does not. */
#ifndef UMBRA_VULKAN_H
#define UMBRA_VULKAN_H

#include "umbra/umbra.h"

#include <vulkan/vulkan_core.h>

/* The handles must last until the context is closed. */
typedef struct umbra_vulkan_device {
    size_t struct_size;
    PFN_vkGetInstanceProcAddr get_instance_proc_addr; /* every Vulkan call is found through it */
    VkInstance instance;
    uint32_t api_version; /* that the instance was made with: 1.2 or later */
    VkPhysicalDevice physical_device;
    VkDevice device;
    /* What the device was made with, and its pNext chain; NULL for nothing. umbra needs no feature
     * and no extension, and refuses a shader that asks for a feature which is not here. */
    const VkPhysicalDeviceFeatures2 *features;
    VkQueue queue;
    uint32_t queue_family; /* must compute; render kernels and some formats need graphics too */
    /* Both or neither. They surround each vkQueueSubmit, for a queue that other threads use. */
    void (*lock_queue)(void *user);
    void (*unlock_queue)(void *user);
    void *user;
} umbra_vulkan_device;

UMBRA_API umbra_status umbra_vulkan_context_create(const umbra_vulkan_device *device,
                                                   umbra_context **out);

/* The first levels and layers of an image with one sample and optimal tiling, which the context's
 * queue family may use. */
typedef struct umbra_vulkan_image {
    size_t struct_size;
    VkImage image;
    VkFormat format;
    uint32_t width, height;
    VkImageUsageFlags usage;
    /* umbra's work finds it in this layout and leaves it so. Work that begins by overwriting every
     * pixel may find it in any layout, as a new swapchain image is. */
    VkImageLayout layout;
    uint32_t depth;  /* of a 3D image; 0 for a 2D one */
    uint32_t levels; /* 0 stands for 1 */
    bool is_cube;    /* it has six layers, and was made CUBE_COMPATIBLE */
    uint32_t layers; /* of a 2D array image, which is a stack; else 0 */
} umbra_vulkan_image;

/* Takes umbra's own formats; R8G8B8A8_SRGB and B8G8R8A8_UNORM or _SRGB as `rgba8`;
 * A2B10G10R10_UNORM as `rgba16`; and B10G11R11_UFLOAT as `rgba16f`. Kernels see the values that
 * are stored: sRGB is neither decoded nor encoded. A depth format is an `r32f` field that kernels
 * can read and not write; it needs SAMPLED.
 *
 * Where the format or usage rules out working in place, umbra works on a copy on the GPU, which
 * needs TRANSFER_SRC to read the image and TRANSFER_DST to write it. Work that neither way allows
 * is refused, with the flag's name, when it is committed or recorded.
 *
 * Wrap it once. It must last until the result is released or revoked, and its work is done. */
UMBRA_API umbra_status umbra_vulkan_image_wrap(umbra_context *context,
                                               const umbra_vulkan_image *image, umbra_image **out);

/* Takes a wrapped image back from all who hold it, scripts too: work on it that is not committed
 * yet fails from now on. It must still be released. Does nothing to any other image. */
UMBRA_API void umbra_vulkan_image_revoke(umbra_image *image);

/* Describes an image for the host's own commands on the context's queue, which must leave it in
 * `out->layout`. Keep a reference to `image` until they are done. */
UMBRA_API umbra_status umbra_vulkan_image_export(umbra_image *image, umbra_vulkan_image *out);

/* Passed in arrays, so its layout never changes. */
typedef struct umbra_vulkan_semaphore {
    VkSemaphore semaphore;
    uint64_t value; /* of a timeline semaphore; 0 for a binary one */
} umbra_vulkan_semaphore;

#define UMBRA_VULKAN_MAX_SEMAPHORES 16

typedef struct umbra_vulkan_sync {
    size_t struct_size;
    const umbra_vulkan_semaphore *waits;
    size_t wait_count; /* each count is at most UMBRA_VULKAN_MAX_SEMAPHORES */
    const umbra_vulkan_semaphore *signals;
    size_t signal_count;
} umbra_vulkan_sync;

/* umbra_command_buffer_commit with semaphores. With or without them, umbra's work waits for all
 * that is earlier on the queue, and all that is later waits for it and sees what it wrote. */
UMBRA_API umbra_status umbra_vulkan_commit(umbra_command_buffer *cb, const umbra_vulkan_sync *sync);

/* Commits `cb` into `commands`, a primary command buffer that is recording outside any render pass,
 * for one submission to the context's queue. The work takes effect there, in that place. It
 * disturbs the bound pipelines, descriptor sets, push constants, vertex buffer, viewport and
 * scissor. New images are first zeroed by a submission of umbra's own.
 *
 * Whatever it returns, `commands` stays valid, and one of the two calls below must follow. A
 * failure may leave part of the work there, and then `cb` counts as committed, with that error. */
UMBRA_API umbra_status umbra_vulkan_record(umbra_command_buffer *cb, VkCommandBuffer commands);

/* Tell umbra that `commands` has run to its end, or never will run. It frees what the work held,
 * and the handlers run at the next poll or wait, with an error if the work was dropped. Both do
 * nothing where nothing is owed. Until then no wait of umbra's covers the work, and closing the
 * context counts it as dropped: first submit `commands`, or give them up. */
UMBRA_API void umbra_vulkan_finished(umbra_command_buffer *cb);
UMBRA_API void umbra_vulkan_dropped(umbra_command_buffer *cb);

#endif
