#include "gpu/internal.h"

#include "base/copy.h"

static void destroy_buffer(umbra_gpu_object *object)
{
    umbra_gpu_buffer *buffer = (umbra_gpu_buffer *)object;
    object->gpu->vk.DestroyBuffer(object->gpu->device, buffer->handle, NULL);
    umbra_gpu_deallocate(object->gpu, &buffer->memory);
}

static void initialize_buffer(umbra_gpu_object *object, umbra_gpu_batch *batch)
{
    umbra_gpu_buffer *buffer = (umbra_gpu_buffer *)object;
    umbra_gpu_fill(batch, (umbra_gpu_range){.buffer = buffer, .bytes = buffer->bytes}, 0);
}

static umbra_status build_buffer(umbra_gpu *gpu, umbra_gpu_buffer *buffer,
                                 umbra_gpu_placement placement)
{
    VkBufferCreateInfo info = {
        UMBRA_VK_TYPE(BUFFER_CREATE_INFO),
        .size = buffer->bytes,
        .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                 VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                 VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT,
    };
    uint32_t families[2];
    info.pQueueFamilyIndices = families;
    info.queueFamilyIndexCount = umbra_gpu_sharing_families(gpu, families);
    info.sharingMode =
        info.queueFamilyIndexCount ? VK_SHARING_MODE_CONCURRENT : VK_SHARING_MODE_EXCLUSIVE;
    UMBRA_TRY(UMBRA_VK_CREATE(gpu, CreateBuffer, &info, &buffer->handle));
    VkMemoryRequirements need;
    gpu->vk.GetBufferMemoryRequirements(gpu->device, buffer->handle, &need);
    UMBRA_TRY(umbra_gpu_allocate(gpu, need, placement, false, &buffer->memory));
    UMBRA_TRY(UMBRA_VK(gpu, BindBufferMemory, gpu->device, buffer->handle, buffer->memory.handle,
                       buffer->memory.offset));
    if (placement == UMBRA_ON_DEVICE) {
        buffer->object.initialize = initialize_buffer;
        umbra_list_append(&gpu->fresh, &buffer->object.fresh);
    }
    return UMBRA_OK;
}

umbra_status umbra_gpu_buffer_create(umbra_gpu *gpu, size_t bytes, umbra_gpu_placement placement,
                                     umbra_gpu_buffer **out)
{
    if (bytes >= gpu->traits.max_allocation)
        return UMBRA_UNSUPPORTED(
            "%zu bytes is past the device's limit: a buffer must be under %llu MiB", bytes,
            (unsigned long long)gpu->traits.max_allocation >> 20);
    umbra_gpu_buffer *buffer = umbra_gpu_object_create(gpu, sizeof *buffer, destroy_buffer);
    if (!buffer)
        return UMBRA_NO_MEMORY();
    /* vkCmdFillBuffer works in whole 32-bit words. */
    buffer->bytes = umbra_round_up(bytes, 4);
    umbra_status status = build_buffer(gpu, buffer, placement);
    *out = umbra_gpu_keep_if(status, buffer);
    return status;
}

uint64_t umbra_gpu_buffer_bytes(const umbra_gpu_buffer *buffer)
{
    return buffer->memory.bytes;
}

static VkMappedMemoryRange range_of(const umbra_gpu_buffer *buffer)
{
    return (VkMappedMemoryRange){UMBRA_VK_TYPE(MAPPED_MEMORY_RANGE),
                                 .memory = buffer->memory.handle, .offset = buffer->memory.offset,
                                 .size = buffer->memory.bytes};
}

umbra_status umbra_gpu_buffer_flush(umbra_gpu_buffer *buffer)
{
    umbra_gpu *gpu = buffer->object.gpu;
    VkMappedMemoryRange range = range_of(buffer);
    if (buffer->memory.is_coherent)
        return UMBRA_OK;
    return UMBRA_VK(gpu, FlushMappedMemoryRanges, gpu->device, 1, &range);
}

umbra_status umbra_gpu_buffer_store(umbra_gpu_buffer *buffer, const void *data, size_t bytes)
{
    umbra_copy_bytes(buffer->memory.mapped, data, bytes);
    return umbra_gpu_buffer_flush(buffer);
}

umbra_status umbra_gpu_buffer_view(umbra_gpu_buffer *buffer, const void **out)
{
    umbra_gpu *gpu = buffer->object.gpu;
    VkMappedMemoryRange range = range_of(buffer);
    *out = buffer->memory.mapped;
    if (buffer->memory.is_coherent)
        return UMBRA_OK;
    return UMBRA_VK(gpu, InvalidateMappedMemoryRanges, gpu->device, 1, &range);
}
