/* Scanning a video's packets for its length and its keyframes, if its container does not list
 * them. */
#ifndef UMBRA_FFMPEG_PACKET_SCAN_H
#define UMBRA_FFMPEG_PACKET_SCAN_H

#include "ffmpeg/demux.h"

/* Times are in seconds, on the demuxer's corrected clock. */
typedef struct umbra_keyframe {
    double time;
    int64_t position; /* this and `clock_offset` are for umbra_demuxer_go_to */
    double clock_offset;
} umbra_keyframe;

typedef struct umbra_packet_scan {
    bool is_done;
    double seconds;                        /* from the first frame's start to the last one's end */
    UMBRA_ARRAY(umbra_keyframe) keyframes; /* only for an MPEG stream */
} umbra_packet_scan;

/* Reads all the packets without decoding them. It does nothing if `out` is done already.
 * `frame_seconds` is used for a packet that has no duration. */
umbra_status umbra_scan_packets(const umbra_stream *file, double frame_seconds,
                                umbra_packet_scan *out);

/* Returns the last keyframe at or before `time`, or NULL. */
const umbra_keyframe *umbra_keyframe_before(const umbra_packet_scan *scan, double time);

/* Returns the time at which the stream's last frame ends, or NaN if the container does not store
 * that exactly. */
double umbra_stated_end(const umbra_demuxer *demuxer, const AVStream *stream);

#endif
