/* Converting decoded frames to pictures in the working space. */
#ifndef UMBRA_VIDEO_UNPACK_H
#define UMBRA_VIDEO_UNPACK_H

#include "ffmpeg/frame.h"
#include "umbra/umbra.h"

/* A zeroed struct is no frame. The planes are uploaded when a picture first needs them. */
typedef struct umbra_held_frame {
    umbra_decoded_frame decoded;
    umbra_image *planes[UMBRA_PLANE_COUNT];
} umbra_held_frame;

/* Frees the frame. It first waits for the frame's upload, because the decoder may then overwrite
 * its memory. */
void umbra_drop_frame(umbra_held_frame *frame);

/* A frame with its neighbours, which deinterlacing needs. Either neighbour may be missing. */
typedef struct umbra_frame_window {
    umbra_held_frame previous, current, next;
} umbra_frame_window;

typedef struct umbra_unpacking {
    umbra_frame_pool *pool;
    const umbra_metadata *tags; /* the file's metadata */
    bool ignores_orientation, keeps_signal;
} umbra_unpacking;

/* Returns the metadata of a frame's picture. Its strings are borrowed from `how->tags`. */
umbra_metadata umbra_metadata_of_frame(const umbra_unpacking *how,
                                       const umbra_decoded_frame *frame);

/* Gives the size of a frame's picture, after cropping and rotation. */
void umbra_size_of_frame(const umbra_unpacking *how, const umbra_decoded_frame *frame,
                         uint32_t size[2]);

/* Makes a recipe for the current frame. For an interlaced frame, it shows the first field or the
 * second. */
umbra_status umbra_unpack_frame(const umbra_unpacking *how, umbra_frame_window *window,
                                bool is_second_field, umbra_image **out);

/* Replaces `*image` by a recipe for the built-in kernel at `path`, or by NULL on failure. The old
 * image, which may be among `args`, is released. */
umbra_status umbra_extend_chain(umbra_image **image, const char *path, const umbra_arg *args,
                                size_t count);

#endif
