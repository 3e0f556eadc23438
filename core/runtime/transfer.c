/* Moves bytes between the host and the device, through a staging buffer. */
#include "runtime/transfer.h"

#include "base/copy.h"

/* The data for an upload. A download has no source. */
typedef struct source {
    umbra_staging_filler fill;
    const void *user;
} source;

static umbra_status fill_staging(umbra_gpu_buffer *staging, size_t bytes, const source *from)
{
    const void *mapped;
    UMBRA_TRY(umbra_gpu_buffer_view(staging, &mapped));
    from->fill((void *)mapped, bytes, from->user);
    return umbra_gpu_buffer_flush(staging);
}

static umbra_status submit_copy(umbra_context *context, umbra_transfer transfer, const source *from,
                                umbra_gpu_buffer *staging)
{
    umbra_gpu_place host = {.buffer = staging};
    if (from)
        UMBRA_TRY(fill_staging(staging, transfer.bytes, from));
    if (from && transfer.replaces_image)
        umbra_gpu_image_will_be_replaced(transfer.place.image);
    umbra_gpu_batch *batch;
    UMBRA_TRY(umbra_queue_begin(&context->queue, context->gpu, &batch));
    umbra_gpu_copy(batch, from ? host : transfer.place, from ? transfer.place : host,
                   transfer.width, transfer.height);
    return umbra_queue_submit(&context->queue, batch, NULL);
}

static umbra_status stage(umbra_context *context, umbra_transfer transfer, const source *from,
                          umbra_gpu_buffer **out)
{
    umbra_queue_reap(&context->queue);
    UMBRA_TRY(umbra_gpu_buffer_create(context->gpu, transfer.bytes,
                                      from ? UMBRA_FOR_UPLOAD : UMBRA_FOR_READBACK, out));
    umbra_status status = submit_copy(context, transfer, from, *out);
    if (status != UMBRA_OK)
        umbra_gpu_release(*out);
    return status;
}

umbra_status umbra_upload_with(umbra_context *context, umbra_transfer transfer,
                               umbra_staging_filler fill, const void *user)
{
    const source from = {fill, user};
    umbra_gpu_buffer *staging;
    umbra_status status;
    UMBRA_RETRY(status, context, stage(context, transfer, &from, &staging));
    if (status == UMBRA_OK)
        umbra_gpu_release(staging);
    return status;
}

static void copy_into(void *staging, size_t bytes, const void *data)
{
    umbra_copy_bytes(staging, data, bytes);
}

umbra_status umbra_upload(umbra_context *context, umbra_transfer transfer, const void *data)
{
    return umbra_upload_with(context, transfer, copy_into, data);
}

static umbra_status download(umbra_context *context, umbra_transfer transfer, bool waits,
                             const void **data, umbra_gpu_buffer **holder)
{
    umbra_status status;
    UMBRA_RETRY(status, context, stage(context, transfer, NULL, holder));
    UMBRA_TRY(status);
    if (waits)
        status = umbra_queue_wait_for_results(&context->queue, context->queue.submitted);
    if (status == UMBRA_OK)
        status = umbra_gpu_buffer_view(*holder, data);
    if (status != UMBRA_OK)
        umbra_gpu_release(*holder);
    return status;
}

umbra_status umbra_download_start(umbra_context *context, umbra_transfer transfer,
                                  const void **data, umbra_gpu_buffer **holder)
{
    return download(context, transfer, false, data, holder);
}

umbra_status umbra_download(umbra_context *context, umbra_transfer transfer, const void **data,
                            umbra_gpu_buffer **holder)
{
    return download(context, transfer, true, data, holder);
}

umbra_status umbra_download_to(umbra_context *context, umbra_transfer transfer, void *data)
{
    const void *staged;
    umbra_gpu_buffer *holder;
    UMBRA_TRY(umbra_download(context, transfer, &staged, &holder));
    umbra_copy_bytes(data, staged, transfer.bytes);
    umbra_gpu_release(holder);
    return UMBRA_OK;
}
