/* The codec decodes straight into the staging buffer, which saves a copy on the host. */
#include "files/upload.h"

#include "files/color.h"

static umbra_status check_loadable(const umbra_context *context, const umbra_decoder *file)
{
    UMBRA_TRY(umbra_decoder_check_whole(file));
    umbra_status status =
        umbra_gpu_check_shape(context->gpu, (umbra_image_shape){.width = file->shape.width,
                                                                .height = file->shape.height,
                                                                .format = file->shape.format});
    if (status != UMBRA_OK)
        umbra_set_error("%s; `open` reads a file of any size", umbra_last_error());
    return status;
}

static umbra_status decode_into(umbra_image *image, umbra_decoder *file, umbra_gpu_buffer *staging)
{
    umbra_context *context = image->context;
    const void *mapped;
    umbra_pixels pixels = file->shape;
    UMBRA_TRY(umbra_gpu_buffer_view(staging, &mapped));
    pixels.data = (void *)mapped;
    UMBRA_TRY(umbra_decoder_read(file, &pixels));

    umbra_transfer whole;
    umbra_gpu_batch *batch;
    UMBRA_TRY(umbra_whole_image(image, &whole));
    UMBRA_TRY(umbra_image_set_metadata(image, &file->notes.values));
    umbra_image_note_pixels(image, mapped);
    umbra_note_source(image, file);
    UMBRA_TRY(umbra_gpu_buffer_flush(staging));
    umbra_gpu_image_will_be_replaced(whole.place.image);
    UMBRA_TRY(umbra_queue_begin(&context->queue, context->gpu, &batch));
    umbra_gpu_copy(batch, (umbra_gpu_place){.buffer = staging}, whole.place, whole.width,
                   whole.height);
    return umbra_queue_submit(&context->queue, batch, NULL);
}

umbra_status umbra_decode_image(umbra_context *context, umbra_decoder *file, umbra_image **out)
{
    UMBRA_TRY(check_loadable(context, file));
    UMBRA_TRY(umbra_image_create(context, file->shape.width, file->shape.height, file->shape.format,
                                 out));
    umbra_gpu_buffer *staging = NULL;
    umbra_status status;
    UMBRA_RETRY(status, context,
                umbra_gpu_buffer_create(context->gpu, umbra_shape_bytes((*out)->type.shape),
                                        UMBRA_FOR_UPLOAD, &staging));
    if (status == UMBRA_OK) {
        status = decode_into(*out, file, staging);
        umbra_gpu_release(staging);
    }
    if (status != UMBRA_OK) {
        umbra_image_release(*out);
        *out = NULL;
    }
    return status;
}
