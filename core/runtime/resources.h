/* The memory of images and buffers, and moving bytes to and from it. */
#ifndef UMBRA_RUNTIME_RESOURCES_H
#define UMBRA_RUNTIME_RESOURCES_H

#include "runtime/context.h"

/* Creates an image that has no GPU memory yet. Returns NULL if host memory has run out. */
umbra_stored_image *umbra_stored_image_create(umbra_context *context, umbra_image_shape shape);

/* `*out` is NULL after a failure. */
umbra_status umbra_image_of_shape(umbra_context *context, umbra_image_shape shape,
                                  umbra_image **out);

/* Creates a mapped buffer that command buffer number `cb` will fill. It cannot be read until that
 * has run. */
umbra_status umbra_buffer_create_awaiting(umbra_context *context, size_t bytes, uint64_t cb,
                                          umbra_buffer **out);

/* A copy of `bytes` bytes to or from the device, which is ordered with commits. `width` and
 * `height` have the same meaning as for umbra_gpu_copy. */
typedef struct umbra_transfer {
    umbra_gpu_place place;
    size_t width, bytes;
    uint32_t height;
    bool replaces_image;
} umbra_transfer;

umbra_status umbra_upload(umbra_context *context, umbra_transfer transfer, const void *data);

/* Downloads the bytes and waits for them. `*data` is valid until `*holder` is passed to
 * umbra_gpu_release. */
umbra_status umbra_download(umbra_context *context, umbra_transfer transfer, const void **data,
                            umbra_gpu_buffer **holder);
umbra_status umbra_download_to(umbra_context *context, umbra_transfer transfer, void *data);

/* Like umbra_download, but the holder is a public buffer object that a user can release. */
umbra_status umbra_view_transfer(umbra_context *context, umbra_transfer transfer, const void **data,
                                 umbra_buffer **holder);

/* Updates an image's type after all of its pixels have been replaced from the host. */
void umbra_image_note_pixels(umbra_image *image, const void *pixels);

/* Describes a transfer of a whole image. Fails for a closed image, a recipe or a transient. */
umbra_status umbra_whole_image(const umbra_image *image, umbra_transfer *out);

#endif
