/* A decoded frame, and what the first frame tells about its video. Times are in seconds from the
 * start of the file. */
#ifndef UMBRA_FFMPEG_FRAME_H
#define UMBRA_FFMPEG_FRAME_H

#include "codec/metadata.h"
#include "ffmpeg/planes.h"

#include <math.h>

typedef enum umbra_field_order {
    UMBRA_PROGRESSIVE,
    UMBRA_TOP_FIELD_FIRST,
    UMBRA_BOTTOM_FIELD_FIRST
} umbra_field_order;

/* Each frame has its own description, because any of this may change within a file. */
typedef struct umbra_decoded_frame {
    struct AVFrame *own; /* NULL if there is no frame */
    umbra_frame_layout layout;
    umbra_field_order fields;
    double time;
    double seconds; /* its stated duration; the next frame's time is more reliable */

    /* To display the frame, crop it to this rectangle, mirror it left to right if `is_mirrored`,
     * and then rotate it clockwise by `angle` degrees. */
    uint32_t origin[2], size[2];
    bool is_mirrored;
    double angle;
    double pixel_aspect; /* before the rotation */

    uint8_t primaries, transfer; /* the H.273 code points that it is tagged with */
    umbra_mastering mastering;

    /* Where its planes are, once it has been staged. */
    umbra_frame_slot *slot;
    umbra_plane planes[UMBRA_PLANE_COUNT];
    bool is_copy;
} umbra_decoded_frame;

/* Makes sure that the frame's planes are in a slot. Most decoders decode straight into one. For the
 * others, the planes are copied. */
umbra_status umbra_stage_frame(umbra_decoded_frame *frame, umbra_frame_pool *pool);

/* The device must have finished with the frame's slot. */
void umbra_free_frame(umbra_decoded_frame *frame);

/* A part of a video, in seconds. */
typedef struct umbra_video_range {
    double from, to;
} umbra_video_range;

#define UMBRA_WHOLE_VIDEO ((umbra_video_range){0, INFINITY})

/* What is known about a video from its header and its first frame. */
typedef struct umbra_video_facts {
    const umbra_stream *file;
    double start; /* the file's own timestamp at umbra's time 0 */
    int rate[2];  /* frames per second, as a fraction; an interlaced frame counts twice */
    double tick;  /* the resolution of its timestamps, in seconds */
    umbra_decoded_frame first; /* with no pixels */
    bool has_matrix_tag, has_range_tag;
    int chroma_location; /* an AVChromaLocation */
    umbra_notes notes;
} umbra_video_facts;

#endif
