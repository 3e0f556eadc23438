/* The buffers behind a pool of frame slots. */
#ifndef UMBRA_VIDEO_SLOTS_H
#define UMBRA_VIDEO_SLOTS_H

#include "ffmpeg/planes.h"
#include "umbra/umbra.h"

/* `pool` starts as zeros. */
void umbra_frame_pool_init(umbra_frame_pool *pool, umbra_context *context);

/* No codec may still hold a slot. */
void umbra_frame_pool_clear(umbra_frame_pool *pool);

/* Adds a copy between a plane in a slot and an image of its size. */
umbra_status umbra_copy_plane(umbra_command_buffer *cb, const umbra_frame_slot *slot,
                              umbra_plane plane, umbra_image *image, bool is_upload);

/* Waits until the committed copies to and from a slot have finished. */
umbra_status umbra_wait_for_slot(const umbra_frame_slot *slot);

#endif
