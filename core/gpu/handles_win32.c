/* handles.h with NT handles. OpenGL does not take ownership of one that it imports, so each is
 * closed afterwards. */
#include "base/os_win32.h"
#include "gpu/handles.h"

#include <vulkan/vulkan_win32.h>

const umbra_handle_names umbra_memory_handle_names = {
    "GL_EXT_memory_object_win32", "glImportMemoryWin32HandleEXT", "VK_KHR_external_memory_win32",
    "vkGetMemoryWin32HandleKHR"};
const umbra_handle_names umbra_semaphore_handle_names = {
    "GL_EXT_semaphore_win32", "glImportSemaphoreWin32HandleEXT", "VK_KHR_external_semaphore_win32",
    "vkGetSemaphoreWin32HandleKHR"};

const VkExternalMemoryHandleTypeFlagBits umbra_memory_handle_type =
    VK_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_BIT;
const VkExternalSemaphoreHandleTypeFlagBits umbra_semaphore_handle_type =
    VK_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_BIT;

typedef void(UMBRA_GL_CALL *memory_importer)(uint32_t name, uint64_t bytes, uint32_t type,
                                             HANDLE handle);
typedef void(UMBRA_GL_CALL *semaphore_importer)(uint32_t name, uint32_t type, HANDLE handle);

umbra_status umbra_pass_memory(const umbra_gpu *gpu, const umbra_gpu_memory *memory,
                               const umbra_gl *gl, uint32_t name)
{
    const umbra_handle_names *names = &umbra_memory_handle_names;
    PFN_vkGetMemoryWin32HandleKHR get =
        (PFN_vkGetMemoryWin32HandleKHR)umbra_find_exporter(gpu, names);
    VkMemoryGetWin32HandleInfoKHR info = {UMBRA_VK_TYPE(MEMORY_GET_WIN32_HANDLE_INFO_KHR),
                                          .memory = memory->handle,
                                          .handleType = umbra_memory_handle_type};
    HANDLE handle;
    UMBRA_TRY(umbra_vk_status(names->vk_export, get(gpu->device, &info, &handle)));
    ((memory_importer)gl->ImportMemory)(name, memory->bytes, GL_HANDLE_TYPE_OPAQUE_WIN32_EXT,
                                        handle);
    CloseHandle(handle);
    return UMBRA_OK;
}

umbra_status umbra_pass_semaphore(const umbra_gpu *gpu, VkSemaphore semaphore, const umbra_gl *gl,
                                  uint32_t name)
{
    const umbra_handle_names *names = &umbra_semaphore_handle_names;
    PFN_vkGetSemaphoreWin32HandleKHR get =
        (PFN_vkGetSemaphoreWin32HandleKHR)umbra_find_exporter(gpu, names);
    VkSemaphoreGetWin32HandleInfoKHR info = {UMBRA_VK_TYPE(SEMAPHORE_GET_WIN32_HANDLE_INFO_KHR),
                                             .semaphore = semaphore,
                                             .handleType = umbra_semaphore_handle_type};
    HANDLE handle;
    UMBRA_TRY(umbra_vk_status(names->vk_export, get(gpu->device, &info, &handle)));
    ((semaphore_importer)gl->ImportSemaphore)(name, GL_HANDLE_TYPE_OPAQUE_WIN32_EXT, handle);
    CloseHandle(handle);
    return UMBRA_OK;
}
