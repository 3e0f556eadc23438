/* Decoding a video's frames, in the order in which they are shown. Times are in seconds from the
 * start of the file. Errors give the cause; the caller adds the path. */
#ifndef UMBRA_FFMPEG_DECODER_H
#define UMBRA_FFMPEG_DECODER_H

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

typedef struct umbra_video_decoder umbra_video_decoder;

/* The file and the pool must outlast `*out`. Close that even after a failure. */
umbra_status umbra_video_decoder_open(const umbra_stream *file, umbra_frame_pool *pool,
                                      umbra_video_decoder **out);
void umbra_video_decoder_close(umbra_video_decoder *decoder);
const umbra_video_facts *umbra_video_decoder_facts(const umbra_video_decoder *decoder);

/* After the last frame it gives none. Free `out` even after a failure. */
umbra_status umbra_video_decoder_next(umbra_video_decoder *decoder, umbra_decoded_frame *out);

/* Whether to reach a later time by decoding on, as a seek would save little or nothing. */
bool umbra_video_decoder_is_near(umbra_video_decoder *decoder, double time);

/* The next frame is then one that starts no later than `time`, or the first. */
umbra_status umbra_video_decoder_seek(umbra_video_decoder *decoder, double time);

/* When the last frame ends, where the container stores that exactly; else 0. */
double umbra_video_decoder_stated_end(const umbra_video_decoder *decoder);

/* When the last frame ends. If the container does not say, this reads all of the file, once. */
umbra_status umbra_video_decoder_measure(umbra_video_decoder *decoder, double *end);

/* Puts its planes in a slot. Most decoders have made them there, and the others' are copied. */
umbra_status umbra_stage_frame(umbra_decoded_frame *frame, umbra_frame_pool *pool);

/* The device must have finished with its slot. */
void umbra_free_frame(umbra_decoded_frame *frame);

#endif
