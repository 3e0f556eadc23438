#include "gpu/marker.h"

#include "gpu/internal.h"

struct umbra_gpu_marker {
    umbra_gpu_object object;
    VkFence fence;
    umbra_gpu_point point;
    bool is_submitted;
};

umbra_status umbra_gpu_marker_wait(const umbra_gpu_marker *marker)
{
    const umbra_gpu *gpu = marker->object.gpu;
    UMBRA_TRY(umbra_vk_status("vkWaitSemaphores",
                              umbra_gpu_wait_for_point(gpu, marker->point, UINT64_MAX)));
    return UMBRA_VK(gpu, WaitForFences, gpu->device, 1, &marker->fence, VK_TRUE, UINT64_MAX);
}

static void destroy_marker(umbra_gpu_object *object)
{
    const umbra_gpu_marker *marker = (umbra_gpu_marker *)object;
    if (marker->is_submitted)
        (void)umbra_gpu_marker_wait(marker);
    object->gpu->vk.DestroyFence(object->gpu->device, marker->fence, NULL);
}

static umbra_status submit_marker(umbra_gpu *gpu, umbra_gpu_marker *marker)
{
    VkFenceCreateInfo fence = {UMBRA_VK_TYPE(FENCE_CREATE_INFO)};
    UMBRA_TRY(UMBRA_VK_CREATE(gpu, CreateFence, &fence, &marker->fence));
    if (gpu->lock_queue)
        gpu->lock_queue(gpu->lock_user);
    umbra_status status =
        UMBRA_VK(gpu, QueueSubmit, gpu->queues[UMBRA_MAIN_QUEUE], 0, NULL, marker->fence);
    if (gpu->unlock_queue)
        gpu->unlock_queue(gpu->lock_user);
    marker->point = gpu->submitted;
    marker->is_submitted = status == UMBRA_OK;
    return status;
}

umbra_status umbra_gpu_marker_create(umbra_gpu *gpu, umbra_gpu_marker **out)
{
    umbra_gpu_marker *marker = umbra_gpu_object_create(gpu, sizeof *marker, destroy_marker);
    if (!marker)
        return UMBRA_NO_MEMORY();
    umbra_status status = submit_marker(gpu, marker);
    *out = umbra_gpu_keep_if(status, marker);
    return status;
}
