/* Submitting to queues that may be shared, with our semaphores and the host's. */
#include "gpu/internal.h"

static umbra_status check_semaphores(const umbra_gpu *gpu, const char *name,
                                     const umbra_vulkan_semaphore *items, size_t count)
{
    if (count > UMBRA_VULKAN_MAX_SEMAPHORES)
        return UMBRA_UNSUPPORTED("%zu '%s' are past the limit of %d semaphores", count, name,
                                 UMBRA_VULKAN_MAX_SEMAPHORES);
    for (size_t i = 0; i < count; i++) {
        if (!items || !items[i].semaphore)
            return UMBRA_BAD_ARGUMENT("%s[%zu] has no semaphore", name, i);
        if (items[i].value && !gpu->enabled.v12.timelineSemaphore)
            return UMBRA_UNSUPPORTED("%s[%zu] has a value, but the host's 'features' lack "
                                     "timelineSemaphore",
                                     name, i);
    }
    return UMBRA_OK;
}

umbra_status umbra_gpu_check_sync(const umbra_gpu *gpu, const umbra_vulkan_sync *sync)
{
    UMBRA_TRY(check_semaphores(gpu, "waits", sync->waits, sync->wait_count));
    return check_semaphores(gpu, "signals", sync->signals, sync->signal_count);
}

void umbra_gpu_batch_set_sync(umbra_gpu_batch *batch, const umbra_vulkan_sync *sync)
{
    batch->sync = sync;
}

enum { MOST_SEMAPHORES = UMBRA_VULKAN_MAX_SEMAPHORES + UMBRA_QUEUE_COUNT };

typedef struct semaphores {
    VkSemaphore handles[MOST_SEMAPHORES];
    uint64_t values[MOST_SEMAPHORES];
    VkPipelineStageFlags stages[MOST_SEMAPHORES];
    uint32_t count;
} semaphores;

static void add(semaphores *to, VkSemaphore handle, uint64_t value)
{
    to->handles[to->count] = handle;
    to->values[to->count] = value;
    to->stages[to->count++] = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
}

/* A host's semaphores must be ordered with all of umbra's work, so with them each submission waits
 * for all earlier ones. A last use may belong to a batch that failed and was never submitted, so no
 * wait goes past what has been submitted. */
static void add_timelines(const umbra_gpu_batch *batch, const umbra_gpu_submission *submission,
                          semaphores *waits, semaphores *signals)
{
    const umbra_gpu *gpu = batch->gpu;
    for (umbra_queue_role queue = 0; queue < UMBRA_QUEUE_COUNT; queue++) {
        uint64_t needed = UMBRA_MIN(batch->sync ? UINT64_MAX : submission->waits.on[queue],
                                    gpu->submitted.on[queue]);
        if (queue != submission->queue && needed > gpu->finished.on[queue])
            add(waits, gpu->timelines[queue], needed);
    }
    add(signals, gpu->timelines[submission->queue], submission->number);
}

/* A batch's first submission waits for the host's semaphores, and its last signals them and the
 * fence. Both are on the main queue, where a wait also holds back later submissions and a signal
 * also covers earlier ones. */
static VkResult submit_one(const umbra_gpu_batch *batch, size_t index)
{
    umbra_gpu *gpu = batch->gpu;
    const umbra_gpu_submission *submission = &batch->submissions.items[index];
    const umbra_vulkan_sync *sync = batch->sync;
    bool is_last = index + 1 == batch->submissions.count;
    semaphores waits, signals;
    waits.count = signals.count = 0;
    for (size_t i = 0; sync && index == 0 && i < sync->wait_count; i++)
        add(&waits, sync->waits[i].semaphore, sync->waits[i].value);
    for (size_t i = 0; sync && is_last && i < sync->signal_count; i++)
        add(&signals, sync->signals[i].semaphore, sync->signals[i].value);
    if (gpu->timelines[UMBRA_MAIN_QUEUE])
        add_timelines(batch, submission, &waits, &signals);
    VkTimelineSemaphoreSubmitInfo values = {
        UMBRA_VK_TYPE(TIMELINE_SEMAPHORE_SUBMIT_INFO), .waitSemaphoreValueCount = waits.count,
        .pWaitSemaphoreValues = waits.values, .signalSemaphoreValueCount = signals.count,
        .pSignalSemaphoreValues = signals.values};
    VkSubmitInfo info = {UMBRA_VK_TYPE(SUBMIT_INFO),
                         .pNext = waits.count || signals.count ? &values : NULL,
                         .waitSemaphoreCount = waits.count,
                         .pWaitSemaphores = waits.handles,
                         .pWaitDstStageMask = waits.stages,
                         .commandBufferCount = 1,
                         .pCommandBuffers = &submission->commands,
                         .signalSemaphoreCount = signals.count,
                         .pSignalSemaphores = signals.handles};
    VkResult result = gpu->vk.QueueSubmit(gpu->queues[submission->queue], 1, &info,
                                          is_last ? batch->fence : VK_NULL_HANDLE);
    if (result == VK_SUCCESS)
        gpu->submitted.on[submission->queue] = submission->number;
    return result;
}

void umbra_gpu_wait_until_idle(const umbra_gpu *gpu)
{
    for (int queue = 0; queue < UMBRA_QUEUE_COUNT; queue++)
        if (gpu->queues[queue])
            gpu->vk.QueueWaitIdle(gpu->queues[queue]);
}

umbra_status umbra_gpu_enqueue(umbra_gpu_batch *batch)
{
    umbra_gpu *gpu = batch->gpu;
    VkResult result = VK_SUCCESS;
    size_t submission = 0;
    if (gpu->lock_queue)
        gpu->lock_queue(gpu->lock_user);
    while (result == VK_SUCCESS && submission < batch->submissions.count)
        result = submit_one(batch, submission++);
    batch->end = gpu->submitted;
    /* A batch that is half submitted can neither be undone nor tried again, so the device counts as
     * lost. */
    if (result != VK_SUCCESS && submission > 1) {
        umbra_gpu_wait_until_idle(gpu);
        result = VK_ERROR_DEVICE_LOST;
    }
    if (gpu->unlock_queue)
        gpu->unlock_queue(gpu->lock_user);
    gpu->lost |= result == VK_ERROR_DEVICE_LOST;
    return umbra_vk_status("vkQueueSubmit", result);
}
