/* Encoding a video stream's frames into a muxer. */
#ifndef UMBRA_FFMPEG_ENCODER_H
#define UMBRA_FFMPEG_ENCODER_H

#include "ffmpeg/codecs.h"

typedef struct umbra_frame_span {
    int64_t start, length;
} umbra_frame_span;

/* A zeroed struct is an encoder that is not open. Ticks are in the codec's time base. */
typedef struct umbra_video_encoder {
    AVFormatContext *muxer;
    AVStream *stream;
    AVCodecContext *codec;
    umbra_frame_layout layout;
    umbra_timing timing;
    bool is_quicktime;

    double start, elapsed; /* the first frame's time, and the total duration so far, in seconds */
    int64_t first_tick, next_tick, frame_count;
    AVFrame *last; /* the frame that was sent last */
    /* The times of the frames that are still inside the codec. */
    UMBRA_ARRAY(umbra_frame_span) spans;
    AVPacket *packet, *held; /* the newest packet is held back, in case it is the last */
    int64_t first_decode_tick;
} umbra_video_encoder;

/* Adds a stream to the muxer. `start` is the first frame's time in the file. */
umbra_status umbra_video_encoder_open(const umbra_video_plan *plan, const umbra_first_frame *first,
                                      double start, AVFormatContext *muxer,
                                      umbra_video_encoder *out);
void umbra_video_encoder_close(umbra_video_encoder *encoder);

/* Takes ownership of the slot, even if it fails. */
umbra_status umbra_video_encoder_add(umbra_video_encoder *encoder, umbra_frame_slot *slot,
                                     double seconds);
umbra_status umbra_video_encoder_finish(umbra_video_encoder *encoder);

/* Returns the time in the file up to which packets have been written. */
double umbra_video_encoder_progress(const umbra_video_encoder *encoder);

#endif
