#include "video/slots.h"

#include "runtime/context.h"

/* Gives a slot that the caller owns a new buffer, and marks it as free. On failure the slot is left
 * empty. */
static umbra_status allocate_slot(umbra_context *context, umbra_frame_slot *slot, size_t bytes)
{
    umbra_buffer_release(slot->buffer);
    slot->buffer = NULL;
    slot->bytes = 0;
    UMBRA_TRY(umbra_buffer_create_mapped(context, bytes + UMBRA_PLANE_ALIGNMENT, &slot->buffer));
    uint8_t *memory = umbra_buffer_pointer(slot->buffer);
    slot->memory = memory + -(uintptr_t)memory % UMBRA_PLANE_ALIGNMENT;
    slot->bytes = bytes;
    umbra_release_slot(slot);
    return UMBRA_OK;
}

/* Only the context's thread changes a slot's buffer and size, so it may read them without owning
 * the slot. An empty slot is never marked as free. */
static umbra_status reserve(umbra_frame_pool *pool, size_t bytes, int count)
{
    umbra_frame_slot *end = pool->slots + UMBRA_MOST_FRAME_SLOTS;
    for (const umbra_frame_slot *slot = pool->slots; slot < end; slot++)
        count -= slot->is_free && slot->bytes >= bytes;
    for (umbra_frame_slot *slot = pool->slots; slot < end && count > 0; slot++) {
        if (!slot->buffer || (slot->bytes < bytes && atomic_exchange(&slot->is_free, false))) {
            UMBRA_TRY(allocate_slot(pool->context, slot, bytes));
            count--;
        }
    }
    return count > 0 ? UMBRA_UNSUPPORTED("its codec holds more than %d frames at once",
                                         UMBRA_MOST_FRAME_SLOTS)
                     : UMBRA_OK;
}

void umbra_frame_pool_init(umbra_frame_pool *pool, umbra_context *context)
{
    pool->reserve = reserve;
    pool->context = context;
}

void umbra_frame_pool_clear(umbra_frame_pool *pool)
{
    for (int i = 0; i < UMBRA_MOST_FRAME_SLOTS; i++) {
        umbra_buffer_release(pool->slots[i].buffer);
        pool->slots[i].buffer = NULL;
        pool->slots[i].is_free = false;
    }
}

umbra_status umbra_copy_plane(umbra_command_buffer *cb, const umbra_frame_slot *slot,
                              umbra_plane plane, umbra_image *image, bool is_upload)
{
    size_t offset = (size_t)(slot->memory - (uint8_t *)slot->buffer->pointer) + plane.offset;
    return umbra_command_buffer_copy(
        cb, UMBRA_ARGS(UMBRA_BUFFER(is_upload ? "src" : "dst", slot->buffer),
                       UMBRA_IMAGE(is_upload ? "dst" : "src", image),
                       UMBRA_NUMBER(is_upload ? "from" : "to", (double)offset)));
}

umbra_status umbra_wait_for_slot(const umbra_frame_slot *slot)
{
    return umbra_queue_wait_for_results(&slot->buffer->object.context->queue,
                                        slot->buffer->last_use);
}
