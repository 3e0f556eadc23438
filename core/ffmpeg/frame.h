/* A decoded frame, and what the first one tells of its video. Times are in seconds from the start
 * of the file. */
#ifndef UMBRA_FFMPEG_FRAME_H
#define UMBRA_FFMPEG_FRAME_H

#include "codec/metadata.h"
#include "ffmpeg/planes.h"

typedef enum umbra_field_order {
    UMBRA_PROGRESSIVE,
    UMBRA_TOP_FIELD_FIRST,
    UMBRA_BOTTOM_FIELD_FIRST
} umbra_field_order;

/* Each frame describes itself, as all of this may change within a file. */
typedef struct umbra_decoded_frame {
    struct AVFrame *own; /* NULL if there is no frame */
    umbra_frame_layout layout;
    umbra_field_order fields;
    double time;
    double seconds; /* as the frame has it; the next frame's time is a better guide */

    /* How it is shown: this part of it, mirrored left to right, and then turned clockwise. */
    uint32_t origin[2], size[2];
    bool is_mirrored;
    double angle;
    double pixel_aspect; /* before the turn */

    uint8_t primaries, transfer; /* by H.273, as it is tagged */
    umbra_mastering mastering;

    /* Where its planes are, once it has been staged. */
    umbra_frame_slot *slot;
    umbra_plane planes[UMBRA_PLANE_COUNT];
    bool is_copy;
} umbra_decoded_frame;

/* Puts its planes in a slot. Most decoders have made them there, and the others' are copied. */
umbra_status umbra_stage_frame(umbra_decoded_frame *frame, umbra_frame_pool *pool);

/* The device must have finished with its slot. */
void umbra_free_frame(umbra_decoded_frame *frame);

/* What is known of a video from its header and its first frame. */
typedef struct umbra_video_facts {
    const umbra_stream *file;
    double start; /* the file's own clock at the time 0 */
    int rate[2];  /* frames a second, as a fraction; an interlaced frame counts twice */
    double tick;  /* the resolution of its times */
    umbra_decoded_frame first; /* with no pixels */
    bool has_matrix_tag, has_range_tag;
    int chroma_location; /* FFmpeg's number */
    umbra_notes notes;
} umbra_video_facts;

#endif
