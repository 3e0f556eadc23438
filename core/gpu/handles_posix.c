/* handles.h with file descriptors. OpenGL takes ownership of each one that it imports. */
#include "gpu/handles.h"

const umbra_handle_names umbra_memory_handle_names = {
    "GL_EXT_memory_object_fd", "glImportMemoryFdEXT", "VK_KHR_external_memory_fd",
    "vkGetMemoryFdKHR"};
const umbra_handle_names umbra_semaphore_handle_names = {
    "GL_EXT_semaphore_fd", "glImportSemaphoreFdEXT", "VK_KHR_external_semaphore_fd",
    "vkGetSemaphoreFdKHR"};

const VkExternalMemoryHandleTypeFlagBits umbra_memory_handle_type =
    VK_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD_BIT;
const VkExternalSemaphoreHandleTypeFlagBits umbra_semaphore_handle_type =
    VK_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD_BIT;

typedef void (*memory_importer)(uint32_t name, uint64_t bytes, uint32_t type, int32_t descriptor);
typedef void (*semaphore_importer)(uint32_t name, uint32_t type, int32_t descriptor);

umbra_status umbra_pass_memory(const umbra_gpu *gpu, const umbra_gpu_memory *memory,
                               const umbra_gl *gl, uint32_t name)
{
    const umbra_handle_names *names = &umbra_memory_handle_names;
    PFN_vkGetMemoryFdKHR get = (PFN_vkGetMemoryFdKHR)umbra_find_exporter(gpu, names);
    VkMemoryGetFdInfoKHR info = {UMBRA_VK_TYPE(MEMORY_GET_FD_INFO_KHR), .memory = memory->handle,
                                 .handleType = umbra_memory_handle_type};
    int descriptor;
    UMBRA_TRY(umbra_vk_status(names->vk_export, get(gpu->device, &info, &descriptor)));
    ((memory_importer)gl->ImportMemory)(name, memory->bytes, GL_HANDLE_TYPE_OPAQUE_FD_EXT,
                                        descriptor);
    return UMBRA_OK;
}

umbra_status umbra_pass_semaphore(const umbra_gpu *gpu, VkSemaphore semaphore, const umbra_gl *gl,
                                  uint32_t name)
{
    const umbra_handle_names *names = &umbra_semaphore_handle_names;
    PFN_vkGetSemaphoreFdKHR get = (PFN_vkGetSemaphoreFdKHR)umbra_find_exporter(gpu, names);
    VkSemaphoreGetFdInfoKHR info = {UMBRA_VK_TYPE(SEMAPHORE_GET_FD_INFO_KHR),
                                    .semaphore = semaphore,
                                    .handleType = umbra_semaphore_handle_type};
    int descriptor;
    UMBRA_TRY(umbra_vk_status(names->vk_export, get(gpu->device, &info, &descriptor)));
    ((semaphore_importer)gl->ImportSemaphore)(name, GL_HANDLE_TYPE_OPAQUE_FD_EXT, descriptor);
    return UMBRA_OK;
}
