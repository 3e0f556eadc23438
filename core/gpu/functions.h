/* Every Vulkan call goes through this table, so that the loader is found at run time and a host can
 * supply its own. */
#ifndef UMBRA_GPU_FUNCTIONS_H
#define UMBRA_GPU_FUNCTIONS_H

#include "base/error.h"

#define VK_NO_PROTOTYPES
#define VK_ENABLE_BETA_EXTENSIONS /* for VK_KHR_portability_subset */
#include <vulkan/vulkan.h>

/* clang-format off */
#define UMBRA_INSTANCE_FUNCTIONS(X) \
    X(CreateDevice) X(DestroyInstance) X(EnumerateDeviceExtensionProperties) \
    X(EnumeratePhysicalDevices) X(GetDeviceProcAddr) X(GetPhysicalDeviceFeatures2) \
    X(GetPhysicalDeviceFormatProperties) X(GetPhysicalDeviceMemoryProperties) \
    X(GetPhysicalDeviceProperties) X(GetPhysicalDeviceProperties2) \
    X(GetPhysicalDeviceQueueFamilyProperties) X(GetPhysicalDeviceImageFormatProperties2) \
    X(GetPhysicalDeviceExternalSemaphoreProperties)

#define UMBRA_DEVICE_FUNCTIONS(X) \
    X(DestroyDevice) X(GetDeviceQueue) X(QueueSubmit) X(QueueWaitIdle) \
    X(AllocateMemory) X(FreeMemory) X(MapMemory) X(FlushMappedMemoryRanges) \
    X(InvalidateMappedMemoryRanges) \
    X(CreateBuffer) X(DestroyBuffer) X(GetBufferMemoryRequirements) X(BindBufferMemory) \
    X(CreateImage) X(DestroyImage) X(GetImageMemoryRequirements) X(BindImageMemory) \
    X(CreateImageView) X(DestroyImageView) X(CreateSampler) X(DestroySampler) \
    X(CreateShaderModule) X(DestroyShaderModule) X(CreateDescriptorSetLayout) \
    X(DestroyDescriptorSetLayout) X(CreatePipelineLayout) X(DestroyPipelineLayout) \
    X(CreateComputePipelines) X(CreateGraphicsPipelines) X(DestroyPipeline) \
    X(CreatePipelineCache) X(GetPipelineCacheData) X(DestroyPipelineCache) \
    X(CreateRenderPass) X(DestroyRenderPass) X(CreateFramebuffer) X(DestroyFramebuffer) \
    X(CreateDescriptorPool) X(DestroyDescriptorPool) X(ResetDescriptorPool) \
    X(AllocateDescriptorSets) X(UpdateDescriptorSets) \
    X(CreateCommandPool) X(DestroyCommandPool) X(ResetCommandPool) X(AllocateCommandBuffers) \
    X(BeginCommandBuffer) X(EndCommandBuffer) \
    X(CreateFence) X(DestroyFence) X(ResetFences) X(WaitForFences) X(GetFenceStatus) \
    X(CreateSemaphore) X(DestroySemaphore) X(WaitSemaphores) \
    X(CreateQueryPool) X(DestroyQueryPool) X(GetQueryPoolResults) X(CmdResetQueryPool) \
    X(CmdWriteTimestamp) X(CmdPipelineBarrier) X(CmdBindPipeline) X(CmdBindDescriptorSets) \
    X(CmdPushConstants) X(CmdDispatch) X(CmdDispatchIndirect) \
    X(CmdBeginRenderPass) X(CmdEndRenderPass) X(CmdSetViewport) X(CmdSetScissor) \
    X(CmdClearAttachments) X(CmdBindVertexBuffers) X(CmdDraw) X(CmdDrawIndirect) \
    X(CmdCopyBuffer) X(CmdCopyImage) X(CmdCopyBufferToImage) X(CmdCopyImageToBuffer) \
    X(CmdBlitImage) X(CmdFillBuffer) X(CmdClearColorImage) X(CmdClearDepthStencilImage)
/* clang-format on */

typedef struct umbra_vk {
    PFN_vkGetInstanceProcAddr GetInstanceProcAddr;
#define UMBRA_DECLARE(name) PFN_vk##name name;
    UMBRA_INSTANCE_FUNCTIONS(UMBRA_DECLARE)
    UMBRA_DEVICE_FUNCTIONS(UMBRA_DECLARE)
#undef UMBRA_DECLARE
} umbra_vk;

#define UMBRA_VK_TYPE(name) .sType = VK_STRUCTURE_TYPE_##name

/* Calls a function of the table, and turns its result into a status. */
#define UMBRA_VK(gpu, function, ...) \
    umbra_vk_status("vk" #function, (gpu)->vk.function(__VA_ARGS__))

/* The same for a function that creates one object on the device. Vulkan leaves `*out` undefined
 * after a failure. This sets it to a null handle, which is safe to destroy. */
#define UMBRA_VK_CREATE(gpu, function, info, out) \
    umbra_vk_made(UMBRA_VK(gpu, function, (gpu)->device, info, NULL, out), out, sizeof *(out))

umbra_status umbra_vk_made(umbra_status status, void *handle, size_t bytes);
umbra_status umbra_vk_failure(const char *function, VkResult result);

static inline umbra_status umbra_vk_status(const char *function, VkResult result)
{
    return result >= VK_SUCCESS ? UMBRA_OK : umbra_vk_failure(function, result);
}

/* Sets GetInstanceProcAddr from the system's loader, which then stays loaded. */
umbra_status umbra_vk_find_loader(umbra_vk *vk);

umbra_status umbra_vk_load_instance(umbra_vk *vk, VkInstance instance);
umbra_status umbra_vk_load_device(umbra_vk *vk, VkDevice device);

#endif
