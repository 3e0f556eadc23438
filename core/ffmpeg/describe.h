/* What a decoded frame and its container say about how the frame should be displayed. */
#ifndef UMBRA_FFMPEG_DESCRIBE_H
#define UMBRA_FFMPEG_DESCRIBE_H

#include "ffmpeg/demux.h"
#include "ffmpeg/frame.h"
#include "ffmpeg/structure.h"

/* The properties that carry over from frame to frame. A stream may state its rotation and its
 * mastering display only in its first frame. */
typedef struct umbra_presentation {
    umbra_container_view view;
    bool is_mirrored;
    double angle;
    umbra_mastering mastering;
} umbra_presentation;

umbra_presentation umbra_read_presentation(const umbra_demuxer *demuxer, const AVStream *stream);

/* Fills in `frame` from `frame->own`, except for its times and its slot. */
umbra_status umbra_describe_frame(const umbra_demuxer *demuxer, AVStream *stream,
                                  umbra_presentation *presentation, umbra_decoded_frame *frame);

#endif
