#include "faults.h"

#define BY const VkAllocationCallbacks *by
#define CREATE(X, name)                                                                 \
    X(Create##name, (VkDevice on, const Vk##name##CreateInfo *info, BY, Vk##name *out), \
      (on, info, by, out), SPOIL)
#define PIPELINES(X, kind)                                                                        \
    X(Create##kind##Pipelines,                                                                    \
      (VkDevice on, VkPipelineCache cache, uint32_t n, const Vk##kind##PipelineCreateInfo *infos, \
       BY, VkPipeline *out),                                                                      \
      (on, cache, n, infos, by, out), *out = VK_NULL_HANDLE)
#define RANGES(X, verb)                                                                       \
    X(verb##MappedMemoryRanges, (VkDevice on, uint32_t n, const VkMappedMemoryRange *ranges), \
      (on, n, ranges), )
#define BIND(X, kind)                                                                         \
    X(Bind##kind##Memory, (VkDevice on, Vk##kind it, VkDeviceMemory memory, VkDeviceSize at), \
      (on, it, memory, at), )

/* A call that fails leaves what it would have made undefined. */
#define SPOIL memset(out, 0xab, sizeof *out)

/* Each entry has a name, parameters, arguments, and what else a failure does. */
/* clang-format off */
#define FALLIBLE(X) \
    CREATE(X, Buffer) CREATE(X, Image) CREATE(X, ImageView) CREATE(X, Sampler) \
    CREATE(X, ShaderModule) CREATE(X, DescriptorSetLayout) CREATE(X, PipelineLayout) \
    CREATE(X, RenderPass) CREATE(X, Framebuffer) CREATE(X, DescriptorPool) CREATE(X, CommandPool) \
    CREATE(X, Fence) CREATE(X, QueryPool) CREATE(X, PipelineCache) \
    PIPELINES(X, Compute) PIPELINES(X, Graphics) \
    BIND(X, Buffer) BIND(X, Image) RANGES(X, Flush) RANGES(X, Invalidate) \
    X(AllocateMemory, (VkDevice on, const VkMemoryAllocateInfo *info, BY, VkDeviceMemory *out), \
      (on, info, by, out), SPOIL) \
    X(MapMemory, (VkDevice on, VkDeviceMemory memory, VkDeviceSize at, VkDeviceSize bytes, \
                  VkMemoryMapFlags flags, void **out), (on, memory, at, bytes, flags, out), SPOIL) \
    X(AllocateDescriptorSets, (VkDevice on, const VkDescriptorSetAllocateInfo *info, \
                               VkDescriptorSet *out), (on, info, out), ) \
    X(AllocateCommandBuffers, (VkDevice on, const VkCommandBufferAllocateInfo *info, \
                               VkCommandBuffer *out), (on, info, out), ) \
    X(BeginCommandBuffer, (VkCommandBuffer it, const VkCommandBufferBeginInfo *info), (it, info), ) \
    X(EndCommandBuffer, (VkCommandBuffer it), (it), ) \
    X(ResetCommandPool, (VkDevice on, VkCommandPool it, VkCommandPoolResetFlags flags), \
      (on, it, flags), ) \
    X(ResetFences, (VkDevice on, uint32_t n, const VkFence *fences), (on, n, fences), ) \
    X(QueueSubmit, (VkQueue on, uint32_t n, const VkSubmitInfo *infos, VkFence fence), \
      (on, n, infos, fence), ) \
    X(WaitForFences, (VkDevice on, uint32_t n, const VkFence *fences, VkBool32 all, uint64_t time), \
      (on, n, fences, all, time), )
/* clang-format on */

#define NUMBER(name, ...) CALL_##name,
enum { FALLIBLE(NUMBER) FUNCTION_COUNT };
#define NAME(name, ...) "vk" #name,
static const char *const names[] = {FALLIBLE(NAME)};

static int calls_left = -1, struck = -1;
static bool is_lasting, has_failed[FUNCTION_COUNT];

static bool fails(int function)
{
    if (calls_left >= 0 && calls_left-- == 0) {
        struck = function;
        has_failed[function] = true;
        return true;
    }
    return is_lasting && function == struck;
}

#define DEFINE(name, parameters, arguments, failure)                 \
    static VKAPI_ATTR VkResult VKAPI_CALL fallible_##name parameters \
    {                                                                \
        if (!fails(CALL_##name))                                     \
            return vk##name arguments;                               \
        failure;                                                     \
        return VK_ERROR_OUT_OF_DEVICE_MEMORY;                        \
    }
FALLIBLE(DEFINE)

/* Work seems to run until it is waited for, so that a job makes the same calls each time. */
static VKAPI_ATTR VkResult VKAPI_CALL never_early(VkDevice on, uint32_t n, const VkFence *fences,
                                                  VkBool32 all, uint64_t time)
{
    return time ? fallible_WaitForFences(on, n, fences, all, time) : VK_TIMEOUT;
}

/* So that umbra has to flush and invalidate. */
static VKAPI_ATTR void VKAPI_CALL incoherent(VkPhysicalDevice physical,
                                             VkPhysicalDeviceMemoryProperties *out)
{
    vkGetPhysicalDeviceMemoryProperties(physical, out);
    for (uint32_t i = 0; i < out->memoryTypeCount; i++)
        out->memoryTypes[i].propertyFlags &= ~VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
}

umbra_context *lend_fallible(void)
{
#define ENTRY(name, ...) REPLACE(name, fallible_##name),
    const replacement list[] = {REPLACE(WaitForFences, never_early),
                                REPLACE(GetPhysicalDeviceMemoryProperties, incoherent),
                                FALLIBLE(ENTRY){0}};
    host_replace(list);
    umbra_context *gpu = host_lend();
    host_replace(NULL);
    /* Threads would make their calls in another order each time. */
    OK(umbra_context_set_compile_threads(gpu, 0));
    return gpu;
}

void fault_after(int calls, bool lasts)
{
    calls_left = calls;
    is_lasting = lasts;
    struck = -1;
}

void fault_heal(void)
{
    is_lasting = false;
}

const char *fault_struck(void)
{
    return struck < 0 ? NULL : names[struck];
}

const char *fault_spared(void)
{
    for (int i = 0; i < FUNCTION_COUNT; i++)
        if (!has_failed[i])
            return names[i];
    return NULL;
}
