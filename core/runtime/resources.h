/* The memory of images and buffers, and moving bytes to and from it. */
#ifndef UMBRA_RUNTIME_RESOURCES_H
#define UMBRA_RUNTIME_RESOURCES_H

#include "runtime/context.h"

/* It has no memory yet. NULL when the host's has run out. */
umbra_stored_image *umbra_stored_image_create(umbra_context *context, umbra_image_shape shape);

/* `*out` is NULL after a failure. */
umbra_status umbra_image_of_shape(umbra_context *context, umbra_image_shape shape,
                                  umbra_image **out);

/* A buffer that the host reads in place. It holds nothing until `cb` has run. */
umbra_status umbra_buffer_create_awaiting(umbra_context *context, size_t bytes, uint64_t cb,
                                          umbra_buffer **out);

/* Copies `bytes` to the device, in order with commits. `width` and `height` are as
 * umbra_gpu_copy takes them. */
typedef struct umbra_transfer {
    umbra_gpu_place place;
    size_t width, bytes;
    uint32_t height;
    bool replaces_image;
} umbra_transfer;

umbra_status umbra_upload(umbra_context *context, umbra_transfer transfer, const void *data);

/* Waits for the bytes, which last until `*holder` is given to umbra_gpu_release. */
umbra_status umbra_download(umbra_context *context, umbra_transfer transfer, const void **data,
                            umbra_gpu_buffer **holder);
umbra_status umbra_download_to(umbra_context *context, umbra_transfer transfer, void *data);

/* As umbra_download, with a holder that a user can release. */
umbra_status umbra_view_transfer(umbra_context *context, umbra_transfer transfer, const void **data,
                                 umbra_buffer **holder);

/* After all of its pixels were replaced from the host. */
void umbra_image_note_pixels(umbra_image *image, const void *pixels);

/* All of an image, which must be open and no transient. */
umbra_status umbra_whole_image(const umbra_image *image, umbra_transfer *out);

#endif
