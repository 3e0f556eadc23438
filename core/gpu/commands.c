/* Barriers, dispatches and transfers. */
#include "gpu/internal.h"

#define GENERAL VK_IMAGE_LAYOUT_GENERAL

typedef struct scope {
    VkPipelineStageFlags stages;
    VkAccessFlags access;
} scope;

static const scope every_write = {VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_ACCESS_MEMORY_WRITE_BIT};

static void memory_barrier(umbra_gpu_batch *batch, scope earlier, scope later)
{
    VkMemoryBarrier memory = {UMBRA_VK_TYPE(MEMORY_BARRIER), .srcAccessMask = earlier.access,
                              .dstAccessMask = later.access};
    batch->gpu->vk.CmdPipelineBarrier(batch->commands, earlier.stages, later.stages, 0, 1, &memory,
                                      0, NULL, 0, NULL);
}

void umbra_gpu_barrier(umbra_gpu_batch *batch)
{
    memory_barrier(batch, every_write,
                   (scope){VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                           VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT});
}

void umbra_gpu_dispatch_barrier(umbra_gpu_batch *batch)
{
    const VkPipelineStageFlags compute = VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;
    memory_barrier(batch, (scope){compute, VK_ACCESS_SHADER_WRITE_BIT},
                   (scope){compute, VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT |
                                        VK_ACCESS_UNIFORM_READ_BIT});
}

void umbra_gpu_cpu_barrier(umbra_gpu_batch *batch)
{
    memory_barrier(batch, every_write,
                   (scope){VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT});
}

void umbra_gpu_begin_label(umbra_gpu_batch *batch, const umbra_gpu_pipeline *pipeline)
{
    VkDebugUtilsLabelEXT label = {UMBRA_VK_TYPE(DEBUG_UTILS_LABEL_EXT),
                                  .pLabelName = pipeline->name};
    if (batch->gpu->begin_label)
        batch->gpu->begin_label(batch->commands, &label);
}

void umbra_gpu_end_label(umbra_gpu_batch *batch)
{
    if (batch->gpu->begin_label)
        batch->gpu->end_label(batch->commands);
}

void umbra_gpu_dispatch(umbra_gpu_batch *batch, const umbra_gpu_work *work)
{
    const umbra_vk *vk = &batch->gpu->vk;
    if (!umbra_gpu_bind(batch, work))
        return;
    umbra_gpu_begin_label(batch, work->pipeline);
    if (work->indirect.buffer)
        vk->CmdDispatchIndirect(batch->commands, work->indirect.buffer->handle,
                                work->indirect.offset);
    else
        vk->CmdDispatch(batch->commands, work->counts[0], work->counts[1], work->counts[2]);
    umbra_gpu_end_label(batch);
}

/* The layers of a stack or a cube map are array layers. A volume has one array layer, and its
 * slices lie along z. */
static VkImageSubresourceLayers layers_at(umbra_gpu_place place)
{
    VkImageSubresourceLayers layers = umbra_gpu_whole_level(place.image, place.level);
    if (place.layer && layers.layerCount > 1) {
        layers.baseArrayLayer = place.layer - 1;
        layers.layerCount = 1;
    }
    return layers;
}

static VkOffset3D corner_of(umbra_gpu_place place)
{
    bool is_slice = place.layer && umbra_layout_of(place.image->shape.layers) == UMBRA_VOLUME;
    return (VkOffset3D){(int32_t)place.x, (int32_t)place.y,
                        is_slice ? (int32_t)place.layer - 1 : 0};
}

static void record_copy(umbra_gpu_batch *batch, umbra_gpu_place from, umbra_gpu_place to,
                        size_t width, uint32_t height)
{
    const umbra_vk *vk = &batch->gpu->vk;
    VkCommandBuffer commands = batch->commands;
    if (!umbra_gpu_hold(batch, from.image) || !umbra_gpu_hold(batch, from.buffer) ||
        !umbra_gpu_hold(batch, to.image) || !umbra_gpu_hold(batch, to.buffer))
        return;
    if (!from.image && !to.image) {
        vk->CmdCopyBuffer(commands, from.buffer->handle, to.buffer->handle, 1,
                          &(VkBufferCopy){from.offset, to.offset, width});
        return;
    }
    umbra_gpu_place pixels = from.image ? from : to;
    VkExtent3D extent = {(uint32_t)width, height,
                         pixels.layer ? 1
                                      : umbra_gpu_level_extent(pixels.image, pixels.level).depth};
    VkBufferImageCopy rows = {.bufferOffset = from.image ? to.offset : from.offset,
                              .imageSubresource = layers_at(pixels),
                              .imageOffset = corner_of(pixels),
                              .imageExtent = extent};
    if (from.image && to.image)
        vk->CmdCopyImage(
            commands, from.image->handle, GENERAL, to.image->handle, GENERAL, 1,
            &(VkImageCopy){layers_at(from), corner_of(from), layers_at(to), corner_of(to), extent});
    else if (from.image)
        vk->CmdCopyImageToBuffer(commands, from.image->handle, GENERAL, to.buffer->handle, 1,
                                 &rows);
    else
        vk->CmdCopyBufferToImage(commands, from.buffer->handle, to.image->handle, GENERAL, 1,
                                 &rows);
}

void umbra_gpu_copy(umbra_gpu_batch *batch, umbra_gpu_place from, umbra_gpu_place to, size_t width,
                    uint32_t height)
{
    umbra_queue_role queue = umbra_gpu_queue_for_copy(batch, from, to, width, height);
    if (queue == UMBRA_MAIN_QUEUE) {
        from.image = umbra_gpu_acquire_to_copy(batch, from.image, false);
        to.image = umbra_gpu_acquire_to_copy(batch, to.image, true);
        record_copy(batch, from, to, width, height);
        return;
    }
    if (!umbra_gpu_batch_check(batch, umbra_gpu_begin_submission(batch, queue)))
        return;
    umbra_gpu_barrier(batch);
    record_copy(batch, from, to, width, height);
    umbra_gpu_cpu_barrier(batch);
    umbra_gpu_batch_split(batch);
    /* After a failure, later commands must not be recorded into a command buffer that only supports
     * transfers. */
    if (batch->status != UMBRA_OK)
        batch->commands = batch->submissions.items[0].commands;
}

void umbra_gpu_fill(umbra_gpu_batch *batch, umbra_gpu_range range, uint32_t value)
{
    if (umbra_gpu_hold(batch, range.buffer))
        batch->gpu->vk.CmdFillBuffer(batch->commands, range.buffer->handle, range.offset,
                                     range.bytes, value);
}

static VkOffset3D far_corner(umbra_gpu_place place)
{
    VkExtent3D extent = umbra_gpu_level_extent(place.image, place.level);
    return (VkOffset3D){(int32_t)extent.width, (int32_t)extent.height, (int32_t)extent.depth};
}

void umbra_gpu_blit(umbra_gpu_batch *batch, umbra_gpu_place from, umbra_gpu_place to,
                    VkFilter filter)
{
    VkImageBlit whole = {
        layers_at(from), {{0}, far_corner(from)}, layers_at(to), {{0}, far_corner(to)}};
    batch->gpu->vk.CmdBlitImage(batch->commands, from.image->handle, GENERAL, to.image->handle,
                                GENERAL, 1, &whole, filter);
}

void umbra_gpu_build_mipmaps(umbra_gpu_batch *batch, umbra_gpu_image *image)
{
    for (uint32_t level = 1; level <= image->shape.mips && umbra_gpu_hold(batch, image); level++) {
        if (level > 1)
            umbra_gpu_barrier(batch);
        umbra_gpu_blit(batch, (umbra_gpu_place){image, .level = level - 1},
                       (umbra_gpu_place){image, .level = level}, VK_FILTER_LINEAR);
    }
}
