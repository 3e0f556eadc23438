/* Finding a video's length and its keyframes, where its container does not list them. */
#ifndef UMBRA_FFMPEG_SURVEY_H
#define UMBRA_FFMPEG_SURVEY_H

#include "ffmpeg/demux.h"

/* Times are in seconds, on the demuxer's corrected clock. */
typedef struct umbra_keyframe {
    double time;
    int64_t position; /* these two are for umbra_demuxer_go_to */
    double clock_offset;
} umbra_keyframe;

typedef struct umbra_survey {
    bool is_done;
    double seconds;                        /* from the first frame's start to the last one's end */
    UMBRA_ARRAY(umbra_keyframe) keyframes; /* only of an MPEG stream */
} umbra_survey;

/* Reads all the packets and decodes none, unless that has been done. `frame_seconds` serves for a
 * packet that has no duration. */
umbra_status umbra_survey_video(const umbra_stream *file, double frame_seconds, umbra_survey *out);

/* The last one at or before a time, or NULL. */
const umbra_keyframe *umbra_keyframe_before(const umbra_survey *survey, double time);

/* When the stream's last frame ends, where the container stores that exactly; else NaN. */
double umbra_stated_end(const umbra_demuxer *demuxer, const AVStream *stream);

#endif
