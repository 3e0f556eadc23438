/* From a picture's R'G'B' signal to the planes of a frame that is to be encoded. */
#ifndef UMBRA_VIDEO_PACK_H
#define UMBRA_VIDEO_PACK_H

#include "ffmpeg/planes.h"
#include "umbra/umbra.h"

/* Set `layout`, and leave the rest zero. */
typedef struct umbra_packer {
    umbra_frame_layout layout;
    umbra_image *planes[UMBRA_PLANE_COUNT]; /* each frame passes through these */
} umbra_packer;

/* Commits the signal into a slot of the pool, and does not wait. Where the layout is larger than
 * the signal, the last row and column are repeated. */
umbra_status umbra_pack_frame(umbra_packer *packer, umbra_image *signal, umbra_frame_pool *pool,
                              umbra_frame_slot **out);

void umbra_packer_clear(umbra_packer *packer);

#endif
