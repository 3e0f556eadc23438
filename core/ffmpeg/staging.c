#include "ffmpeg/staging.h"

#include "base/array.h"
#include "ffmpeg/pixel_formats.h"

/* If no slot is free, the frame is allocated in ordinary memory. It gets the same layout, because a
 * decoder needs the same strides in all of its frames. */
static int allocate_frame(AVCodecContext *decoder, AVFrame *frame, int flags)
{
    umbra_frame_allocator *allocator = decoder->opaque;
    umbra_frame_layout layout;
    if (!umbra_layout_of_format(frame->format, &layout) || !umbra_is_planar(frame->format))
        return umbra_av.avcodec_default_get_buffer2(decoder, frame, flags);
    int width = frame->width, height = frame->height;
    umbra_av.avcodec_align_dimensions2(decoder, &width, &height, (int[AV_NUM_DATA_POINTERS]){0});
    layout.width = (uint32_t)umbra_round_up((uint64_t)width, (uint64_t)UMBRA_PLANE_ALIGNMENT *
                                                                 layout.chroma_step[0]);
    layout.height = (uint32_t)height;
    size_t bytes = umbra_lay_out_planes(&layout, (umbra_plane[UMBRA_PLANE_COUNT]){0});
    allocator->frame_bytes = bytes;
    umbra_frame_slot *slot = umbra_take_slot(allocator->pool, bytes);
    if (slot)
        umbra_hand_slot_to_frame(slot, frame);
    else
        frame->buf[0] = umbra_av.av_buffer_alloc(bytes);
    if (!frame->buf[0])
        return AVERROR(ENOMEM);
    umbra_point_at_planes(frame->buf[0]->data, &layout, frame);
    return 0;
}

void umbra_use_allocator(AVCodecContext *decoder, umbra_frame_allocator *allocator)
{
    if (!(decoder->codec->capabilities & AV_CODEC_CAP_DR1))
        return;
    decoder->opaque = allocator;
    decoder->get_buffer2 = allocate_frame;
#if LIBAVCODEC_VERSION_MAJOR < 60
    /* Version 5 both deprecates this field and needs it. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    decoder->thread_safe_callbacks = 1;
#pragma GCC diagnostic pop
#endif
}

/* Once the device's memory has run out, no more slots are added, and a frame that gets none is
 * copied later. */
void umbra_refill_allocator(umbra_frame_allocator *allocator)
{
    enum { SPARE_SLOTS = 2 };
    size_t bytes = allocator->frame_bytes;
    if (bytes && !allocator->has_run_out)
        allocator->has_run_out =
            allocator->pool->reserve(allocator->pool, bytes, SPARE_SLOTS) != UMBRA_OK;
}
