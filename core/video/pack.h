/* Converting a picture's R'G'B' signal to the planes of a frame, for an encoder. */
#ifndef UMBRA_VIDEO_PACK_H
#define UMBRA_VIDEO_PACK_H

#include "ffmpeg/planes.h"
#include "umbra/umbra.h"

/* Set `layout`, and zero the rest. */
typedef struct umbra_packer {
    umbra_frame_layout layout;
    umbra_image *planes[UMBRA_PLANE_COUNT]; /* reused for every frame */
} umbra_packer;

/* Commits the conversion of `signal` into a slot from the pool, and does not wait. If the layout is
 * larger than the signal, the last row and column are repeated. */
umbra_status umbra_pack_frame(umbra_packer *packer, umbra_image *signal, umbra_frame_pool *pool,
                              umbra_frame_slot **out);

void umbra_packer_clear(umbra_packer *packer);

#endif
