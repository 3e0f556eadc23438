/* Runs umbra on a host's own Vulkan device. umbra never destroys the host's objects or waits for
 * them to be idle, and no pixel goes through the CPU. Include this header yourself: umbra.h does
 * not. */
#ifndef UMBRA_VULKAN_H
#define UMBRA_VULKAN_H

#include "umbra/umbra.h"

#include <vulkan/vulkan_core.h>

/* The host's device. Its handles must stay valid until the context is closed. */
typedef struct umbra_vulkan_device {
    size_t struct_size;
    /* umbra finds every Vulkan function through this. */
    PFN_vkGetInstanceProcAddr get_instance_proc_addr;
    VkInstance instance;
    uint32_t api_version; /* the version that the instance was created with: 1.2 or later */
    VkPhysicalDevice physical_device;
    VkDevice device;
    /* The features that the device was created with, including the pNext chain, or NULL for none.
     * umbra itself needs no feature and no extension. It refuses a shader that needs a feature
     * which is not listed here. */
    const VkPhysicalDeviceFeatures2 *features;
    VkQueue queue;
    /* Must support compute. Render kernels and some formats need graphics too. */
    uint32_t queue_family;
    /* For a queue that other threads also use: these are called before and after each
     * vkQueueSubmit. Give both or neither. */
    void (*lock_queue)(void *user);
    void (*unlock_queue)(void *user);
    void *user;
} umbra_vulkan_device;

UMBRA_API umbra_status umbra_vulkan_context_create(const umbra_vulkan_device *device,
                                                   umbra_context **out);

/* Describes a VkImage, of which umbra uses the first `levels` and `layers`. It must have one sample
 * and optimal tiling, and be usable by the context's queue family. */
typedef struct umbra_vulkan_image {
    size_t struct_size;
    VkImage image;
    VkFormat format;
    uint32_t width, height;
    VkImageUsageFlags usage;
    /* The image is in this layout before umbra's work, and umbra leaves it in this layout. If the
     * work begins by overwriting every pixel, the image may start in any layout, as a new swapchain
     * image does. */
    VkImageLayout layout;
    uint32_t depth;  /* the depth of a 3D image; 0 for a 2D one */
    uint32_t levels; /* mip levels; 0 means 1 */
    bool is_cube;    /* it has six layers, and was created CUBE_COMPATIBLE */
    uint32_t layers; /* the layers of a 2D array image, which umbra calls a stack; otherwise 0 */
} umbra_vulkan_image;

/* Makes a umbra image of a host's VkImage. It accepts umbra's own formats; R8G8B8A8_SRGB and
 * B8G8R8A8_UNORM or _SRGB as `rgba8`; A2B10G10R10_UNORM as `rgba16`; and B10G11R11_UFLOAT as
 * `rgba16f`. Kernels see the stored values: sRGB is neither decoded nor encoded. An image with a
 * depth format needs SAMPLED usage, and becomes an `r32f` image that kernels can read but not
 * write.
 *
 * If the format or usage rules out working in place, umbra works on a copy on the GPU. That needs
 * TRANSFER_SRC usage to read the image, and TRANSFER_DST to write it. Work that is possible in
 * neither way is refused when it is committed or recorded, and the error names the missing flag.
 *
 * Wrap each VkImage only once. It must stay valid until `*out` is released or revoked, and the work
 * on it is done. */
UMBRA_API umbra_status umbra_vulkan_image_wrap(umbra_context *context,
                                               const umbra_vulkan_image *image, umbra_image **out);

/* Invalidates a wrapped image for everyone who holds it, including scripts, so that the host can
 * destroy the VkImage once committed work is done. Work on it that is not yet committed fails from
 * now on. You must still release `image`. This does nothing to an image that is not wrapped. */
UMBRA_API void umbra_vulkan_image_revoke(umbra_image *image);

/* Gives the VkImage behind a umbra image, for the host's own commands on the context's queue. Those
 * commands must leave it in `out->layout`. Keep a reference to `image` until they are done. */
UMBRA_API umbra_status umbra_vulkan_image_export(umbra_image *image, umbra_vulkan_image *out);

/* It is passed in arrays, so it has no `struct_size` and its layout never changes. */
typedef struct umbra_vulkan_semaphore {
    VkSemaphore semaphore;
    uint64_t value; /* for a timeline semaphore; 0 for a binary one */
} umbra_vulkan_semaphore;

#define UMBRA_VULKAN_MAX_SEMAPHORES 16

typedef struct umbra_vulkan_sync {
    size_t struct_size;
    const umbra_vulkan_semaphore *waits;
    size_t wait_count; /* each count is at most UMBRA_VULKAN_MAX_SEMAPHORES */
    const umbra_vulkan_semaphore *signals;
    size_t signal_count;
} umbra_vulkan_sync;

/* Like umbra_command_buffer_commit, with semaphores to wait for and to signal. With or without
 * semaphores, umbra's work waits for everything earlier on the queue, and everything later waits
 * for it and sees what it wrote. */
UMBRA_API umbra_status umbra_vulkan_commit(umbra_command_buffer *cb, const umbra_vulkan_sync *sync);

/* Commits `cb` by recording it into `commands`, a primary command buffer that is recording outside
 * any render pass. Submit `commands` once, to the context's queue. The work takes effect at its
 * position in that submission. Recording changes the bound pipelines, descriptor sets, push
 * constants, vertex buffer, viewport and scissor. If there are new images, umbra first zeroes them
 * in a submission of its own.
 *
 * Whatever this returns, `commands` stays valid, and you must later call umbra_vulkan_finished or
 * umbra_vulkan_dropped. A failure may leave part of the work recorded. `cb` then counts as
 * committed, and ends with that error. */
UMBRA_API umbra_status umbra_vulkan_record(umbra_command_buffer *cb, VkCommandBuffer commands);

/* These tell umbra that the recorded commands have finished, or will never run. umbra then frees
 * what the work held. The handlers run at the next poll or wait, with an error if the work was
 * dropped. Both calls do nothing if `cb` was not recorded, or has been reported already.
 *
 * Until you call one, none of umbra's waits covers the work, and closing the context counts it as
 * dropped. So before closing, either submit the commands or discard them. */
UMBRA_API void umbra_vulkan_finished(umbra_command_buffer *cb);
UMBRA_API void umbra_vulkan_dropped(umbra_command_buffer *cb);

#endif
