/* Passing Vulkan's memory and semaphores to OpenGL, through the system's own kind of handle. */
#ifndef UMBRA_GPU_HANDLES_H
#define UMBRA_GPU_HANDLES_H

#include "gpu/gl.h"
#include "gpu/internal.h"

extern const VkExternalMemoryHandleTypeFlagBits umbra_memory_handle_type;
extern const VkExternalSemaphoreHandleTypeFlagBits umbra_semaphore_handle_type;

/* Each of these exports a Vulkan object, and imports it into the OpenGL object called `name`. The
 * device must have the matching extension. */
umbra_status umbra_pass_memory(const umbra_gpu *gpu, const umbra_gpu_memory *memory,
                               const umbra_gl *gl, uint32_t name);
umbra_status umbra_pass_semaphore(const umbra_gpu *gpu, VkSemaphore semaphore, const umbra_gl *gl,
                                  uint32_t name);

/* Returns NULL if the device lacks the extension. */
static inline PFN_vkVoidFunction umbra_find_exporter(const umbra_gpu *gpu,
                                                     const umbra_handle_names *names)
{
    return gpu->vk.GetDeviceProcAddr(gpu->device, names->vk_export);
}

#endif
