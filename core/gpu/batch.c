/* The life cycle of a batch: it is begun, submitted, waited for, and recycled. */
#include "gpu/internal.h"

enum {
    MOST_IDLE_BATCHES = 64, /* as many as may be in flight, because creating one stalls the queue */
    /* NVIDIA's driver takes as long to create a descriptor pool as to fill it. */
    MOST_IDLE_POOLS = 8,
    MOST_IDLE_PARAMETER_BYTES = 64 << 10,
};

bool umbra_gpu_batch_check(umbra_gpu_batch *batch, umbra_status status)
{
    if (batch->status == UMBRA_OK)
        batch->status = status;
    return batch->status == UMBRA_OK;
}

static void note_use(umbra_gpu_submission *submission, umbra_gpu_object *object)
{
    for (int queue = 0; queue < UMBRA_QUEUE_COUNT; queue++)
        submission->waits.on[queue] =
            UMBRA_MAX(submission->waits.on[queue], object->last_use.on[queue]);
    object->last_use.on[submission->queue] = submission->number;
}

bool umbra_gpu_hold(umbra_gpu_batch *batch, void *object)
{
    umbra_gpu_object *held = object;
    if (held && batch->submissions.count)
        note_use(&batch->submissions.items[batch->submissions.count - 1], held);
    if (batch->status != UMBRA_OK || !held || held->held_by == batch->number)
        return batch->status == UMBRA_OK;
    if (!umbra_gpu_batch_check(batch, UMBRA_PUSH(batch->held, object)))
        return false;
    held->held_by = batch->number;
    umbra_gpu_retain(held);
    return true;
}

static void trim_descriptor_pools(umbra_gpu_batch *batch, size_t kept)
{
    umbra_gpu *gpu = batch->gpu;
    while (batch->descriptor_pools.count > kept)
        gpu->vk.DestroyDescriptorPool(
            gpu->device, batch->descriptor_pools.items[--batch->descriptor_pools.count], NULL);
    for (size_t i = 0; i < UMBRA_MIN(batch->descriptor_pools_used, kept); i++)
        gpu->vk.ResetDescriptorPool(gpu->device, batch->descriptor_pools.items[i], 0);
    batch->descriptor_pools_used = 0;
    batch->sets_left = 0;
}

static void trim_parameter_buffers(umbra_gpu_batch *batch, size_t kept)
{
    if (batch->parameter_buffers.count &&
        batch->parameter_buffers.items[0]->bytes > MOST_IDLE_PARAMETER_BYTES)
        kept = 0;
    while (batch->parameter_buffers.count > kept)
        umbra_gpu_release(batch->parameter_buffers.items[--batch->parameter_buffers.count]);
    batch->parameter_bytes_used = 0;
}

/* Releases what the batch's work used. A batch that will be reused keeps a few pools and one
 * buffer. */
static void release_resources(umbra_gpu_batch *batch, bool is_reused)
{
    umbra_gpu *gpu = batch->gpu;
    while (batch->framebuffers.count)
        gpu->vk.DestroyFramebuffer(gpu->device,
                                   batch->framebuffers.items[--batch->framebuffers.count], NULL);
    gpu->vk.DestroyQueryPool(gpu->device, batch->step_timestamps, NULL);
    batch->step_timestamps = VK_NULL_HANDLE;
    trim_descriptor_pools(batch, is_reused ? MOST_IDLE_POOLS : 0);
    while (batch->held.count)
        umbra_gpu_release(batch->held.items[--batch->held.count]);
    trim_parameter_buffers(batch, is_reused ? 1 : 0);
    batch->bound = NULL;
    batch->sync = NULL;
    batch->enqueue = NULL;
    batch->status = UMBRA_OK;
}

static void destroy_batch(umbra_gpu_batch *batch)
{
    umbra_gpu *gpu = batch->gpu;
    umbra_gpu_destroy_command_buffers(batch);
    release_resources(batch, false);
    gpu->vk.DestroyQueryPool(gpu->device, batch->timestamps, NULL);
    gpu->vk.DestroyFence(gpu->device, batch->fence, NULL);
    free(batch->held.items);
    free(batch->framebuffers.items);
    free(batch->descriptor_pools.items);
    free(batch->parameter_buffers.items);
    free(batch);
}

static uint64_t kept_bytes(const umbra_gpu_batch *batch)
{
    return batch->parameter_buffers.count ? batch->parameter_buffers.items[0]->memory.bytes : 0;
}

void umbra_gpu_batch_recycle(umbra_gpu_batch *batch)
{
    umbra_gpu *gpu = batch->gpu;
    if (gpu->lost || gpu->idle_batch_count == MOST_IDLE_BATCHES ||
        gpu->vk.ResetFences(gpu->device, 1, &batch->fence) != VK_SUCCESS ||
        !umbra_gpu_reset_command_buffers(batch)) {
        destroy_batch(batch);
        return;
    }
    release_resources(batch, true);
    umbra_list_append(&gpu->idle_batches, &batch->idle);
    gpu->idle_batch_count++;
    gpu->usage.idle_bytes += kept_bytes(batch);
}

static umbra_gpu_batch *take_idle_batch(umbra_gpu *gpu)
{
    umbra_gpu_batch *batch =
        UMBRA_OWNER(umbra_list_shift(&gpu->idle_batches), umbra_gpu_batch, idle);
    gpu->idle_batch_count--;
    gpu->usage.idle_bytes -= kept_bytes(batch);
    return batch;
}

void umbra_gpu_free_idle_batches(umbra_gpu *gpu)
{
    while (gpu->idle_batch_count)
        destroy_batch(take_idle_batch(gpu));
}

static umbra_status create_fence_and_timestamps(umbra_gpu *gpu, umbra_gpu_batch *batch)
{
    VkFenceCreateInfo fence = {UMBRA_VK_TYPE(FENCE_CREATE_INFO)};
    UMBRA_TRY(UMBRA_VK_CREATE(gpu, CreateFence, &fence, &batch->fence));
    VkQueryPoolCreateInfo timestamps = {UMBRA_VK_TYPE(QUERY_POOL_CREATE_INFO),
                                        .queryType = VK_QUERY_TYPE_TIMESTAMP, .queryCount = 2};
    return gpu->timestamp_bits
               ? UMBRA_VK_CREATE(gpu, CreateQueryPool, &timestamps, &batch->timestamps)
               : UMBRA_OK;
}

/* The objects stay in the `fresh` list until the batch is submitted, because the batch may still
 * fail. */
void umbra_gpu_initialize_after(umbra_gpu_batch *batch, umbra_link *link)
{
    umbra_link *fresh = &batch->gpu->fresh;
    if (link->next == fresh)
        return;
    while ((link = link->next) != fresh) {
        umbra_gpu_object *object = UMBRA_OWNER(link, umbra_gpu_object, fresh);
        if (umbra_gpu_hold(batch, object))
            object->initialize(object, batch);
    }
    umbra_gpu_barrier(batch);
}

bool umbra_gpu_has_fresh_objects(const umbra_gpu *gpu)
{
    return !umbra_list_is_empty(&gpu->fresh);
}

static umbra_status start_recording(umbra_gpu *gpu, umbra_gpu_batch *batch, void *host_commands)
{
    if (gpu->lost)
        return UMBRA_FAIL(UMBRA_ERROR_DEVICE, UMBRA_DEVICE_LOST);
    if (!batch->fence)
        UMBRA_TRY(create_fence_and_timestamps(gpu, batch));
    batch->commands = host_commands;
    if (!host_commands)
        UMBRA_TRY(umbra_gpu_begin_submission(batch, UMBRA_MAIN_QUEUE));
    if (umbra_gpu_has_fresh_objects(gpu))
        umbra_gpu_barrier(batch);
    umbra_gpu_initialize_after(batch, &gpu->fresh);
    if (batch->timestamps) {
        gpu->vk.CmdResetQueryPool(batch->commands, batch->timestamps, 0, 2);
        gpu->vk.CmdWriteTimestamp(batch->commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT,
                                  batch->timestamps, 0);
    }
    /* Once lavapipe has drawn anything, it delays a timestamp until the next barrier. */
    umbra_gpu_barrier(batch);
    return batch->status;
}

umbra_status umbra_gpu_batch_begin(umbra_gpu *gpu, umbra_gpu_batch **out)
{
    return umbra_gpu_batch_begin_in(gpu, NULL, out);
}

umbra_status umbra_gpu_batch_begin_in(umbra_gpu *gpu, void *commands, umbra_gpu_batch **out)
{
    uint64_t number = ++gpu->batches_begun;
    umbra_gpu_batch *batch =
        gpu->idle_batch_count ? take_idle_batch(gpu) : calloc(1, sizeof *batch);
    if (!batch)
        return UMBRA_NO_MEMORY();
    batch->gpu = gpu;
    batch->number = number;
    umbra_status status = start_recording(gpu, batch, commands);
    if (status == UMBRA_OK)
        *out = batch;
    else
        destroy_batch(batch);
    return status;
}

umbra_status umbra_gpu_batch_end(umbra_gpu_batch *batch)
{
    umbra_gpu *gpu = batch->gpu;
    for (size_t i = 0; i < batch->parameter_buffers.count; i++)
        umbra_gpu_batch_check(batch, umbra_gpu_buffer_flush(batch->parameter_buffers.items[i]));
    umbra_gpu_release_imports(batch);
    if (batch->timestamps)
        gpu->vk.CmdWriteTimestamp(batch->commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT,
                                  batch->timestamps, 1);
    /* umbra's next batch starts with a barrier, but the host's next commands may not. */
    if (gpu->is_external)
        umbra_gpu_barrier(batch);
    umbra_gpu_cpu_barrier(batch);
    return batch->status;
}

umbra_status umbra_gpu_batch_submit(umbra_gpu_batch *batch)
{
    umbra_gpu *gpu = batch->gpu;
    umbra_status status = umbra_gpu_batch_end(batch);
    if (status == UMBRA_OK)
        status = umbra_gpu_end_command_buffers(batch);
    if (status == UMBRA_OK)
        status = batch->enqueue ? batch->enqueue(batch) : umbra_gpu_enqueue(batch);
    if (status != UMBRA_OK) {
        destroy_batch(batch);
        return status;
    }
    while (!umbra_list_is_empty(&gpu->fresh))
        umbra_list_shift(&gpu->fresh);
    return UMBRA_OK;
}

static bool is_out_of_memory(VkResult result)
{
    return result == VK_ERROR_OUT_OF_HOST_MEMORY || result == VK_ERROR_OUT_OF_DEVICE_MEMORY;
}

static bool is_undecided(VkResult result)
{
    return result == VK_TIMEOUT || result == VK_NOT_READY || is_out_of_memory(result);
}

static VkResult wait_for_all_queues(const umbra_gpu_batch *batch, uint64_t nanoseconds,
                                    bool only_asks)
{
    const umbra_gpu *gpu = batch->gpu;
    bool has_transfers = false;
    for (int queue = UMBRA_UPLOAD_QUEUE; queue < UMBRA_QUEUE_COUNT; queue++)
        has_transfers |= batch->end.on[queue] > gpu->finished.on[queue];
    VkResult result =
        has_transfers ? umbra_gpu_wait_for_point(gpu, batch->end, nanoseconds) : VK_SUCCESS;
    if (result != VK_SUCCESS)
        return result;
    return only_asks ? gpu->vk.GetFenceStatus(gpu->device, batch->fence)
                     : gpu->vk.WaitForFences(gpu->device, 1, &batch->fence, VK_TRUE, nanoseconds);
}

umbra_status umbra_gpu_batch_wait(umbra_gpu_batch *batch, double seconds)
{
    umbra_gpu *gpu = batch->gpu;
    uint64_t nanoseconds = seconds < 1e9 ? (uint64_t)(seconds * 1e9) : UINT64_MAX;
    VkResult result = wait_for_all_queues(batch, nanoseconds, false);
    /* A wait that ran out of memory says nothing about the work, but polling its status still
     * can. */
    if (is_out_of_memory(result)) {
        do
            result = wait_for_all_queues(batch, 0, true);
        while (is_undecided(result) && nanoseconds == UINT64_MAX);
    }
    if (is_undecided(result))
        return UMBRA_TIMEOUT;
    gpu->lost |= result != VK_SUCCESS;
    for (int queue = 0; queue < UMBRA_QUEUE_COUNT; queue++)
        gpu->finished.on[queue] = UMBRA_MAX(gpu->finished.on[queue], batch->end.on[queue]);
    /* On a lost device, waits may report success. */
    return gpu->lost ? UMBRA_FAIL(UMBRA_ERROR_DEVICE, UMBRA_DEVICE_LOST) : UMBRA_OK;
}
