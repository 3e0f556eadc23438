/* From decoded frames to pictures in the working space. */
#ifndef UMBRA_VIDEO_UNPACK_H
#define UMBRA_VIDEO_UNPACK_H

#include "ffmpeg/frame.h"
#include "umbra/umbra.h"

/* Zero is no frame. Its planes are uploaded when a picture first needs them. */
typedef struct umbra_held_frame {
    umbra_decoded_frame decoded;
    umbra_image *planes[UMBRA_PLANE_COUNT];
} umbra_held_frame;

/* It waits for the frame's upload, as the decoder may then overwrite its memory. */
void umbra_drop_frame(umbra_held_frame *frame);

/* A frame between its neighbours, which deinterlacing needs. Either of those may be missing. */
typedef struct umbra_frame_window {
    umbra_held_frame previous, current, next;
} umbra_frame_window;

typedef struct umbra_unpacking {
    umbra_frame_pool *pool;
    const umbra_metadata *tags; /* of the file */
    bool ignores_orientation, keeps_signal;
} umbra_unpacking;

/* The metadata of a frame's picture, which borrows its texts. */
umbra_metadata umbra_metadata_of_frame(const umbra_unpacking *how,
                                       const umbra_decoded_frame *frame);

/* The size of a frame's picture. */
void umbra_size_of_frame(const umbra_unpacking *how, const umbra_decoded_frame *frame,
                         uint32_t size[2]);

/* A recipe for the current frame. Of an interlaced one it shows the first field or the second. */
umbra_status umbra_unpack_frame(const umbra_unpacking *how, umbra_frame_window *window,
                                bool is_second_field, umbra_image **out);

/* Replaces `*image` by a recipe of a built-in kernel, whose arguments may hold it; or by NULL. */
umbra_status umbra_extend_chain(umbra_image **image, const char *path, const umbra_arg *args,
                                size_t count);

#endif
