#include "ffmpeg/frame.h"

#include "ffmpeg/pixel_formats.h"

static umbra_frame_slot *slot_holding(const AVFrame *own, umbra_frame_pool *pool)
{
    const void *opaque = own->buf[0] ? umbra_av.av_buffer_get_opaque(own->buf[0]) : NULL;
    for (int i = 0; i < UMBRA_MOST_FRAME_SLOTS; i++)
        if (opaque == &pool->slots[i])
            return &pool->slots[i];
    return NULL;
}

/* Finds the planes' offsets in the slot. Returns false if the decoder has moved the planes'
 * pointers to where the device cannot copy from. */
static bool find_in_slot(umbra_decoded_frame *frame, const umbra_frame_slot *slot)
{
    const AVFrame *own = frame->own;
    for (int i = 0; i < UMBRA_PLANE_COUNT; i++) {
        umbra_plane *plane = &frame->planes[i];
        if (!plane->width)
            continue;
        int index = umbra_data_index(own->format, i), stride = own->linesize[index];
        plane->offset = (size_t)((uintptr_t)own->data[index] - (uintptr_t)slot->memory);
        if (stride <= 0 || plane->offset % 4 || plane->offset > slot->bytes ||
            (size_t)stride * plane->height > slot->bytes - plane->offset)
            return false;
        plane->width = (uint32_t)((size_t)stride / umbra_sample_bytes(&frame->layout));
    }
    return true;
}

umbra_status umbra_stage_frame(umbra_decoded_frame *frame, umbra_frame_pool *pool)
{
    if (frame->slot)
        return UMBRA_OK;
    umbra_frame_slot *slot = slot_holding(frame->own, pool);
    umbra_lay_out_planes(&frame->layout, frame->planes);
    if (slot && umbra_is_planar(frame->own->format) && find_in_slot(frame, slot)) {
        frame->slot = slot;
        return UMBRA_OK;
    }
    UMBRA_TRY(umbra_acquire_slot(pool, umbra_lay_out_planes(&frame->layout, frame->planes), &slot));
    umbra_status status = umbra_copy_to_planes(frame->own, &frame->layout, slot->memory);
    if (status != UMBRA_OK)
        umbra_release_slot(slot);
    frame->is_copy = status == UMBRA_OK;
    frame->slot = frame->is_copy ? slot : NULL;
    return status;
}

void umbra_free_frame(umbra_decoded_frame *frame)
{
    if (frame->is_copy)
        umbra_release_slot(frame->slot);
    if (frame->own)
        umbra_av.av_frame_free(&frame->own);
    *frame = (umbra_decoded_frame){0};
}
