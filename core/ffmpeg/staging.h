/* An allocator that lets a decoder decode straight into the slots that the device uploads from. */
#ifndef UMBRA_FFMPEG_STAGING_H
#define UMBRA_FFMPEG_STAGING_H

#include "ffmpeg/library.h"
#include "ffmpeg/planes.h"

typedef struct umbra_frame_allocator {
    umbra_frame_pool *pool;
    atomic_size_t frame_bytes; /* the size that the decoder last asked for */
    bool has_run_out;
} umbra_frame_allocator;

/* Call this before the decoder is opened. The allocator must outlive the decoder. */
void umbra_use_allocator(AVCodecContext *decoder, umbra_frame_allocator *allocator);

/* The decoder's threads cannot allocate slots, so call this before sending it each packet. */
void umbra_refill_allocator(umbra_frame_allocator *allocator);

#endif
