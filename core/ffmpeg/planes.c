#include "ffmpeg/planes.h"

#include "base/array.h"

size_t umbra_lay_out_planes(const umbra_frame_layout *layout, umbra_plane planes[UMBRA_PLANE_COUNT])
{
    size_t bytes = 0;
    for (int i = 0; i < UMBRA_PLANE_COUNT; i++) {
        planes[i] = (umbra_plane){0};
        if (i == UMBRA_ALPHA_PLANE ? !layout->has_alpha : i > 0 && layout->is_gray)
            continue;
        planes[i] = (umbra_plane){
            bytes, (uint32_t)umbra_divide_up(layout->width, umbra_plane_step(layout, i, 0)),
            (uint32_t)umbra_divide_up(layout->height, umbra_plane_step(layout, i, 1))};
        size_t own = (size_t)planes[i].width * planes[i].height * umbra_sample_bytes(layout);
        bytes += umbra_round_up(own, UMBRA_PLANE_ALIGNMENT) + UMBRA_PLANE_ALIGNMENT;
    }
    return bytes;
}

umbra_frame_slot *umbra_take_slot(umbra_frame_pool *pool, size_t bytes)
{
    for (umbra_frame_slot *slot = pool->slots; slot < pool->slots + UMBRA_MOST_FRAME_SLOTS;
         slot++) {
        if (!slot->is_free || !atomic_exchange(&slot->is_free, false))
            continue;
        if (slot->bytes >= bytes)
            return slot;
        umbra_release_slot(slot);
    }
    return NULL;
}

umbra_status umbra_acquire_slot(umbra_frame_pool *pool, size_t bytes, umbra_frame_slot **out)
{
    /* A decoder's thread may take the new slot first. */
    while (!(*out = umbra_take_slot(pool, bytes)))
        UMBRA_TRY(pool->reserve(pool, bytes, 1));
    return UMBRA_OK;
}
