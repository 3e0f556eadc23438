/* Lets a decoder make its frames in the slots that the device uploads from. */
#ifndef UMBRA_FFMPEG_STAGING_H
#define UMBRA_FFMPEG_STAGING_H

#include "ffmpeg/library.h"
#include "ffmpeg/planes.h"

typedef struct umbra_frame_allocator {
    umbra_frame_pool *pool;
    atomic_size_t frame_bytes; /* that the decoder last asked for */
    bool has_run_out;
} umbra_frame_allocator;

/* Call it before the decoder is opened. The allocator must outlast that. */
void umbra_use_allocator(AVCodecContext *decoder, umbra_frame_allocator *allocator);

/* The decoder's threads cannot make slots, so call this before giving it each packet. */
void umbra_stock_allocator(umbra_frame_allocator *allocator);

#endif
