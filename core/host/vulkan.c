/* Implements umbra/vulkan.h. Vulkan handles only pass through here, on their way to core/gpu. */
#include "umbra/vulkan.h"

#include "base/versioned.h"
#include "host/imports.h"
#include "runtime/command_buffer.h"
#include "runtime/open.h"
#include "runtime/resources.h"

umbra_status umbra_vulkan_context_create(const umbra_vulkan_device *device, umbra_context **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_REQUIRE(device);
    umbra_vulkan_device host;
    UMBRA_TRY(umbra_struct_read(&host, sizeof host, device));
    umbra_gpu *gpu;
    UMBRA_TRY(umbra_gpu_adopt(&host, &gpu));
    return umbra_context_adopt(gpu, out);
}

umbra_status umbra_vulkan_image_wrap(umbra_context *context, const umbra_vulkan_image *image,
                                     umbra_image **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_REQUIRE(image);
    UMBRA_TRY(umbra_check_open(context));
    umbra_vulkan_image host;
    UMBRA_TRY(umbra_struct_read(&host, sizeof host, image));
    umbra_image_shape shape = {0};
    umbra_stored_image *wrapped = umbra_wrapped_image_create(context, shape);
    if (!wrapped)
        return UMBRA_NO_MEMORY();
    umbra_status status = umbra_gpu_image_wrap(context->gpu, &host, &shape, &wrapped->gpu);
    if (status != UMBRA_OK) {
        umbra_object_release(wrapped);
        return status;
    }
    wrapped->image.type = umbra_stored_type(shape);
    wrapped->is_depth = umbra_gpu_image_is_depth(wrapped->gpu);
    *out = &wrapped->image;
    return UMBRA_OK;
}

void umbra_vulkan_image_revoke(umbra_image *image)
{
    const umbra_stored_image *stored = umbra_as_stored(image);
    if (stored && stored->is_wrapped && stored->gpu)
        umbra_gpu_image_revoke(stored->gpu);
}

umbra_status umbra_vulkan_image_export(umbra_image *image, umbra_vulkan_image *out)
{
    umbra_transfer whole;
    UMBRA_TRY(umbra_whole_image(image, &whole));
    UMBRA_REQUIRE(out);
    if (umbra_as_stored(image)->parent)
        return UMBRA_BAD_ARGUMENT(
            "a level, layer, face or slice has no VkImage of its own: export the whole image");
    umbra_context *context = image->context;
    if (umbra_gpu_has_fresh_objects(context->gpu))
        UMBRA_TRY(umbra_queue_submit_nothing(&context->queue, context->gpu));
    umbra_vulkan_image described = umbra_gpu_image_describe(whole.place.image);
    if (!described.image)
        return UMBRA_FAIL(UMBRA_ERROR_STATE, "the host has revoked this image");
    return umbra_struct_write(&described, sizeof described, out);
}

umbra_status umbra_vulkan_commit(umbra_command_buffer *cb, const umbra_vulkan_sync *sync)
{
    UMBRA_TRY(umbra_check_recording(cb));
    umbra_vulkan_sync chosen;
    UMBRA_TRY(umbra_struct_read(&chosen, sizeof chosen, sync));
    UMBRA_TRY(umbra_gpu_check_sync(cb->job.object.context->gpu, &chosen));
    return umbra_commit_by(cb, (umbra_route){.sync = &chosen});
}

umbra_status umbra_vulkan_record(umbra_command_buffer *cb, VkCommandBuffer commands)
{
    UMBRA_TRY(umbra_check_recording(cb));
    UMBRA_REQUIRE(commands);
    return umbra_commit_by(cb, (umbra_route){.commands = commands});
}

void umbra_vulkan_finished(umbra_command_buffer *cb)
{
    if (cb && cb->job.hosted)
        umbra_queue_take_back(&cb->job.object.context->queue, &cb->job, true);
}

void umbra_vulkan_dropped(umbra_command_buffer *cb)
{
    if (cb && cb->job.hosted)
        umbra_queue_take_back(&cb->job.object.context->queue, &cb->job, false);
}
