/* Dedicated transfer queues. A discrete GPU's copy engines run in parallel with its shaders and
 * with each other, so one frame can upload while a second is filtered and a third downloads.
 *
 * Each submission signals its number on its queue's timeline semaphore. Each image and buffer
 * remembers its last use on each queue, and a submission waits for the last uses of everything that
 * it touches. The results are then the same as with one queue. */
#include "gpu/internal.h"

#include <string.h>

/* For a smaller copy, the semaphores and the extra submissions cost more time than the overlap
 * saves. */
enum { LEAST_BYTES = 4 << 20 };

static bool only_copies(const VkQueueFamilyProperties *family)
{
    const VkQueueFlags others = ~(VkQueueFlags)VK_QUEUE_SPARSE_BINDING_BIT;
    VkExtent3D step = family->minImageTransferGranularity;
    return (family->queueFlags & others) == VK_QUEUE_TRANSFER_BIT && step.width == 1 &&
           step.height == 1 && step.depth == 1;
}

VkDeviceQueueCreateInfo umbra_gpu_choose_transfer_queues(umbra_gpu *gpu)
{
    static const float priorities[] = {1, 1};
    VkDeviceQueueCreateInfo info = {UMBRA_VK_TYPE(DEVICE_QUEUE_CREATE_INFO),
                                    .pQueuePriorities = priorities};
    VkQueueFamilyProperties families[16];
    uint32_t count = UMBRA_COUNT(families);
    gpu->vk.GetPhysicalDeviceQueueFamilyProperties(gpu->physical, &count, families);
    gpu->transfer_family = gpu->queue_family;
    /* Older validation layers do not track timeline semaphores, and report false races. */
    if (!gpu->enabled.v12.timelineSemaphore || gpu->messenger)
        return info;
    for (uint32_t i = 0; i < count && !info.queueCount; i++) {
        if (only_copies(&families[i])) {
            info.queueFamilyIndex = gpu->transfer_family = i;
            info.queueCount = UMBRA_MIN(families[i].queueCount, 2);
        }
    }
    return info;
}

/* When a software device stands in for a GPU in the tests, its one queue takes all three roles. */
umbra_status umbra_gpu_open_transfer_queues(umbra_gpu *gpu, uint32_t count)
{
    bool stands_in = !gpu->is_software && strcmp(gpu->traits.info.type, "cpu") == 0;
    if (!count && !stands_in)
        return UMBRA_OK;
    gpu->vk.GetDeviceQueue(gpu->device, gpu->transfer_family, 0, &gpu->queues[UMBRA_UPLOAD_QUEUE]);
    gpu->vk.GetDeviceQueue(gpu->device, gpu->transfer_family, count > 1,
                           &gpu->queues[UMBRA_DOWNLOAD_QUEUE]);
    VkSemaphoreTypeCreateInfo type = {UMBRA_VK_TYPE(SEMAPHORE_TYPE_CREATE_INFO),
                                      .semaphoreType = VK_SEMAPHORE_TYPE_TIMELINE};
    VkSemaphoreCreateInfo info = {UMBRA_VK_TYPE(SEMAPHORE_CREATE_INFO), .pNext = &type};
    for (int queue = 0; queue < UMBRA_QUEUE_COUNT; queue++)
        UMBRA_TRY(UMBRA_VK_CREATE(gpu, CreateSemaphore, &info, &gpu->timelines[queue]));
    return UMBRA_OK;
}

void umbra_gpu_close_transfer_queues(umbra_gpu *gpu)
{
    for (int queue = 0; queue < UMBRA_QUEUE_COUNT; queue++)
        if (gpu->timelines[queue])
            gpu->vk.DestroySemaphore(gpu->device, gpu->timelines[queue], NULL);
}

uint32_t umbra_gpu_sharing_families(const umbra_gpu *gpu, uint32_t out[2])
{
    out[0] = gpu->queue_family;
    out[1] = gpu->transfer_family;
    return gpu->timelines[UMBRA_MAIN_QUEUE] && out[0] != out[1] ? 2 : 0;
}

static bool is_in_host_memory(umbra_gpu_place place)
{
    return place.buffer && place.buffer->memory.mapped && place.offset % 4 == 0;
}

/* A host's image belongs to the main queue's family, so a transfer queue cannot use it. */
static bool is_in_device_memory(umbra_gpu_place place)
{
    return place.image ? place.image->is_on_all_queues : !place.buffer->memory.mapped;
}

/* A profiled batch stays on the main queue, because its steps are timed one after the other. */
umbra_queue_role umbra_gpu_queue_for_copy(const umbra_gpu_batch *batch, umbra_gpu_place from,
                                          umbra_gpu_place to, size_t width, uint32_t height)
{
    const umbra_gpu_image *image = from.image ? from.image : to.image;
    uint64_t bytes = image ? umbra_shape_bytes((umbra_image_shape){(uint32_t)width, height,
                                                                   .format = image->shape.format})
                           : width;
    if (!batch->gpu->timelines[UMBRA_MAIN_QUEUE] || !batch->submissions.count ||
        batch->step_timestamps || bytes < LEAST_BYTES)
        return UMBRA_MAIN_QUEUE;
    if (is_in_host_memory(from) && is_in_device_memory(to))
        return UMBRA_UPLOAD_QUEUE;
    return is_in_device_memory(from) && is_in_host_memory(to) ? UMBRA_DOWNLOAD_QUEUE
                                                              : UMBRA_MAIN_QUEUE;
}

VkResult umbra_gpu_wait_for_point(const umbra_gpu *gpu, umbra_gpu_point point, uint64_t nanoseconds)
{
    VkSemaphoreWaitInfo info = {UMBRA_VK_TYPE(SEMAPHORE_WAIT_INFO),
                                .semaphoreCount = UMBRA_QUEUE_COUNT, .pSemaphores = gpu->timelines,
                                .pValues = point.on};
    return gpu->timelines[UMBRA_MAIN_QUEUE]
               ? gpu->vk.WaitSemaphores(gpu->device, &info, nanoseconds)
               : VK_SUCCESS;
}
