/* Using a host's own device, images and command buffers. The structs are those of umbra/vulkan.h,
 * and are opaque here. */
#ifndef UMBRA_GPU_HOST_H
#define UMBRA_GPU_HOST_H

#include "gpu/work.h"

struct umbra_vulkan_device;
struct umbra_vulkan_image;
struct umbra_vulkan_sync;

umbra_status umbra_gpu_adopt(const struct umbra_vulkan_device *host, umbra_gpu **out);

umbra_status umbra_gpu_image_wrap(umbra_gpu *gpu, const struct umbra_vulkan_image *host,
                                  umbra_image_shape *shape, umbra_gpu_image **out);
bool umbra_gpu_image_is_depth(const umbra_gpu_image *image);
void umbra_gpu_image_revoke(umbra_gpu_image *image);
struct umbra_vulkan_image umbra_gpu_image_describe(const umbra_gpu_image *image);

/* Bits that say what one batch does with an image. */
enum {
    UMBRA_USE_COPY_FROM = 1,
    UMBRA_USE_COPY_TO = 2,
    UMBRA_USE_SAMPLED = 4,
    UMBRA_USE_STORAGE = 8,
    UMBRA_USE_TARGET = 16,
    UMBRA_USE_WRITES = 1 << 8,
    UMBRA_USE_OLD_PIXELS = 1 << 9,
};

/* The next three functions are for wrapped images. This one prepares the image for those uses, with
 * a proxy image if it needs one, or refuses them. */
umbra_status umbra_gpu_plan_import(umbra_gpu_image *image, unsigned uses);

/* Returns the image that commands must then use: the wrapped image itself, or its proxy. */
umbra_gpu_image *umbra_gpu_working_image(const umbra_gpu_image *image);

/* Call this before recording those commands. At its end, the batch restores the image for the
 * host. */
void umbra_gpu_acquire(umbra_gpu_batch *batch, umbra_gpu_image *image);

umbra_status umbra_gpu_check_sync(const umbra_gpu *gpu, const struct umbra_vulkan_sync *sync);

/* `sync`, which may be NULL, must last until the batch is submitted. */
void umbra_gpu_batch_set_sync(umbra_gpu_batch *batch, const struct umbra_vulkan_sync *sync);

/* Returns whether there are fresh objects: new images or buffers that the next batch will begin by
 * initialising. */
bool umbra_gpu_has_fresh_objects(const umbra_gpu *gpu);

/* Begins a batch in the host's VkCommandBuffer. The host may never submit that, so there must be no
 * fresh objects. */
umbra_status umbra_gpu_batch_begin_in(umbra_gpu *gpu, void *commands, umbra_gpu_batch **out);

/* Ends such a batch, in place of umbra_gpu_batch_submit. Even if this fails, the batch must still
 * be recycled. */
umbra_status umbra_gpu_batch_end(umbra_gpu_batch *batch);

#endif
