/* A batch's Vulkan command buffers. Each is a separate submission, to one queue. */
#include "gpu/internal.h"

static umbra_status next_command_buffer(umbra_gpu *gpu, umbra_gpu_command_pool *pool,
                                        uint32_t family, VkCommandBuffer *out)
{
    VkCommandPoolCreateInfo info = {UMBRA_VK_TYPE(COMMAND_POOL_CREATE_INFO),
                                    .flags = VK_COMMAND_POOL_CREATE_TRANSIENT_BIT,
                                    .queueFamilyIndex = family};
    if (!pool->handle)
        UMBRA_TRY(UMBRA_VK_CREATE(gpu, CreateCommandPool, &info, &pool->handle));
    if (pool->used == pool->buffers.count) {
        VkCommandBufferAllocateInfo one = {UMBRA_VK_TYPE(COMMAND_BUFFER_ALLOCATE_INFO),
                                           .commandPool = pool->handle, .commandBufferCount = 1};
        UMBRA_TRY(UMBRA_RESERVE(pool->buffers, 1));
        UMBRA_TRY(UMBRA_VK(gpu, AllocateCommandBuffers, gpu->device, &one,
                           &pool->buffers.items[pool->buffers.count]));
        pool->buffers.count++;
    }
    *out = pool->buffers.items[pool->used++];
    return UMBRA_OK;
}

/* The command buffers are only ended when the batch is submitted, so after a failure there is still
 * one to record into. */
umbra_status umbra_gpu_begin_submission(umbra_gpu_batch *batch, umbra_queue_role queue)
{
    umbra_gpu *gpu = batch->gpu;
    bool transfers = queue != UMBRA_MAIN_QUEUE;
    umbra_gpu_submission submission = {.queue = queue, .number = ++gpu->submissions_begun};
    VkCommandBufferBeginInfo info = {UMBRA_VK_TYPE(COMMAND_BUFFER_BEGIN_INFO),
                                     .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    UMBRA_TRY(UMBRA_RESERVE(batch->submissions, 1));
    UMBRA_TRY(next_command_buffer(gpu, &batch->command_pools[transfers],
                                  transfers ? gpu->transfer_family : gpu->queue_family,
                                  &submission.commands));
    UMBRA_TRY(UMBRA_VK(gpu, BeginCommandBuffer, submission.commands, &info));
    batch->submissions.items[batch->submissions.count++] = submission;
    batch->commands = submission.commands;
    batch->bound = NULL;
    return UMBRA_OK;
}

void umbra_gpu_batch_split(umbra_gpu_batch *batch)
{
    if (batch->submissions.count && batch->status == UMBRA_OK)
        umbra_gpu_batch_check(batch, umbra_gpu_begin_submission(batch, UMBRA_MAIN_QUEUE));
}

umbra_status umbra_gpu_end_command_buffers(umbra_gpu_batch *batch)
{
    for (size_t i = 0; i < batch->submissions.count; i++)
        UMBRA_TRY(UMBRA_VK(batch->gpu, EndCommandBuffer, batch->submissions.items[i].commands));
    return UMBRA_OK;
}

bool umbra_gpu_reset_command_buffers(umbra_gpu_batch *batch)
{
    umbra_gpu *gpu = batch->gpu;
    batch->submissions.count = 0;
    for (size_t i = 0; i < UMBRA_COUNT(batch->command_pools); i++) {
        umbra_gpu_command_pool *pool = &batch->command_pools[i];
        if (pool->used && gpu->vk.ResetCommandPool(gpu->device, pool->handle, 0) != VK_SUCCESS)
            return false;
        pool->used = 0;
    }
    return true;
}

void umbra_gpu_destroy_command_buffers(umbra_gpu_batch *batch)
{
    for (size_t i = 0; i < UMBRA_COUNT(batch->command_pools); i++) {
        batch->gpu->vk.DestroyCommandPool(batch->gpu->device, batch->command_pools[i].handle, NULL);
        free((void *)batch->command_pools[i].buffers.items);
    }
    free(batch->submissions.items);
}
