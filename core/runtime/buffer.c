#include "runtime/resources.h"

#include "base/copy.h"

#include <string.h>

static void close_buffer(umbra_object *object)
{
    umbra_buffer *buffer = (umbra_buffer *)object;
    umbra_gpu_release(buffer->gpu);
    buffer->gpu = NULL;
}

static const umbra_object_class buffer_class = {.close = close_buffer};

static umbra_status create_buffer(umbra_context *context, size_t bytes,
                                  umbra_gpu_placement placement, umbra_buffer **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_TRY(umbra_check_open(context));
    if (bytes == 0)
        return UMBRA_BAD_ARGUMENT("a buffer must have at least 1 byte");
    umbra_buffer *buffer = umbra_object_create(context, sizeof *buffer, &buffer_class);
    if (!buffer)
        return UMBRA_NO_MEMORY();
    buffer->bytes = bytes;
    buffer->is_mapped = placement != UMBRA_ON_DEVICE;
    umbra_queue_reap(&context->queue);
    umbra_status status;
    UMBRA_RETRY(status, context,
                umbra_gpu_buffer_create(context->gpu, bytes, placement, &buffer->gpu));
    if (status == UMBRA_OK)
        *out = buffer;
    else
        umbra_object_release(buffer);
    return status;
}

umbra_status umbra_buffer_create(umbra_context *context, size_t bytes, umbra_buffer **out)
{
    return create_buffer(context, bytes, UMBRA_ON_DEVICE, out);
}

umbra_status umbra_buffer_create_mapped(umbra_context *context, size_t bytes, umbra_buffer **out)
{
    const void *memory;
    UMBRA_TRY(create_buffer(context, bytes, UMBRA_FOR_SHARING, out));
    UMBRA_TRY(umbra_gpu_buffer_view((*out)->gpu, &memory));
    (*out)->pointer = memset((void *)memory, 0, bytes);
    return UMBRA_OK;
}

void *umbra_buffer_pointer(const umbra_buffer *buffer)
{
    return buffer && buffer->gpu ? buffer->pointer : NULL;
}

umbra_status umbra_buffer_create_awaiting(umbra_context *context, size_t bytes, uint64_t cb,
                                          umbra_buffer **out)
{
    UMBRA_TRY(create_buffer(context, bytes, UMBRA_FOR_READBACK, out));
    (*out)->awaits = cb;
    return UMBRA_OK;
}

umbra_buffer *umbra_buffer_retain(umbra_buffer *buffer)
{
    return umbra_object_retain(buffer);
}

void umbra_buffer_release(umbra_buffer *buffer)
{
    umbra_object_release(buffer);
}

void umbra_buffer_discard(umbra_buffer *buffer)
{
    umbra_object_discard(buffer);
}

size_t umbra_buffer_bytes(const umbra_buffer *buffer)
{
    return buffer ? buffer->bytes : 0;
}

static umbra_status check_transfer(const umbra_buffer *buffer, size_t offset, const void *data,
                                   size_t bytes, umbra_transfer *out)
{
    UMBRA_REQUIRE(buffer);
    UMBRA_REQUIRE(data);
    UMBRA_TRY(umbra_check_open(buffer->object.context));
    if (buffer->awaits)
        return UMBRA_FAIL(UMBRA_ERROR_STATE,
                          "the command buffer that fills this buffer is not committed");
    if (offset > buffer->bytes || bytes > buffer->bytes - offset)
        return UMBRA_BAD_ARGUMENT("%zu bytes at offset %zu do not fit in a buffer of %zu", bytes,
                                  offset, buffer->bytes);
    *out = (umbra_transfer){
        .place = {.buffer = buffer->gpu, .offset = offset}, .width = bytes, .bytes = bytes};
    return UMBRA_OK;
}

umbra_status umbra_buffer_write(umbra_buffer *buffer, size_t offset, const void *data, size_t bytes)
{
    umbra_transfer transfer;
    UMBRA_TRY(check_transfer(buffer, offset, data, bytes, &transfer));
    if (bytes == 0)
        return UMBRA_OK;
    UMBRA_TRY(umbra_upload(buffer->object.context, transfer, data));
    buffer->last_use = buffer->object.context->queue.submitted;
    return UMBRA_OK;
}

static umbra_status view_in_place(umbra_buffer *buffer, size_t offset, const void **out)
{
    UMBRA_TRY(umbra_queue_wait_for_results(&buffer->object.context->queue, buffer->last_use));
    UMBRA_TRY(umbra_gpu_buffer_view(buffer->gpu, out));
    *out = (const char *)*out + offset;
    return UMBRA_OK;
}

umbra_status umbra_buffer_read(umbra_buffer *buffer, size_t offset, void *data, size_t bytes)
{
    umbra_transfer transfer;
    UMBRA_TRY(check_transfer(buffer, offset, data, bytes, &transfer));
    umbra_context *context = buffer->object.context;
    if (bytes == 0)
        return UMBRA_OK;
    if (!buffer->is_mapped)
        return umbra_download_to(context, transfer, data);
    const void *mapped;
    UMBRA_TRY(view_in_place(buffer, offset, &mapped));
    umbra_copy_bytes(data, mapped, bytes);
    return UMBRA_OK;
}

umbra_status umbra_view_transfer(umbra_context *context, umbra_transfer transfer, const void **data,
                                 umbra_buffer **holder)
{
    UMBRA_REQUIRE(data);
    umbra_buffer *buffer = umbra_object_create(context, sizeof *buffer, &buffer_class);
    if (!buffer)
        return UMBRA_NO_MEMORY();
    umbra_gpu_buffer *staging;
    umbra_status status = umbra_download(context, transfer, data, &staging);
    if (status != UMBRA_OK) {
        umbra_object_release(buffer);
        return status;
    }
    buffer->gpu = staging;
    buffer->bytes = transfer.bytes;
    buffer->is_mapped = true;
    *holder = buffer;
    return UMBRA_OK;
}

umbra_status umbra_buffer_view(umbra_buffer *buffer, size_t offset, size_t bytes, const void **data,
                               umbra_buffer **holder)
{
    umbra_transfer transfer;
    UMBRA_REQUIRE(holder);
    *holder = NULL;
    UMBRA_TRY(check_transfer(buffer, offset, data, bytes, &transfer));
    *data = "";
    if (bytes == 0)
        return UMBRA_OK;
    if (!buffer->is_mapped)
        return umbra_view_transfer(buffer->object.context, transfer, data, holder);
    UMBRA_TRY(view_in_place(buffer, offset, data));
    *holder = umbra_buffer_retain(buffer);
    return UMBRA_OK;
}
