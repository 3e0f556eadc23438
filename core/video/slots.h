/* The mapped buffers that back a pool of frame slots. */
#ifndef UMBRA_VIDEO_SLOTS_H
#define UMBRA_VIDEO_SLOTS_H

#include "ffmpeg/planes.h"
#include "umbra/umbra.h"

/* `pool` must start zeroed. */
void umbra_frame_pool_init(umbra_frame_pool *pool, umbra_context *context);

/* No codec may still hold a slot. */
void umbra_frame_pool_clear(umbra_frame_pool *pool);

/* Encodes a copy between a plane in a slot and an image of the same size. */
umbra_status umbra_copy_plane(umbra_command_buffer *cb, const umbra_frame_slot *slot,
                              umbra_plane plane, umbra_image *image, bool is_upload);

/* Waits until the committed copies to and from a slot have finished. */
umbra_status umbra_wait_for_slot(const umbra_frame_slot *slot);

#endif
