/* Reading a file's packets, with timestamps that are corrected so that they never jump. */
#ifndef UMBRA_FFMPEG_DEMUX_H
#define UMBRA_FFMPEG_DEMUX_H

#include "base/array.h"
#include "ffmpeg/io.h"

#define UMBRA_VIDEO_IS_TRUNCATED() UMBRA_FAIL(UMBRA_ERROR_FILE, "the file is truncated")

/* The correction of one stream's timestamps. All values are in seconds. */
typedef struct umbra_stream_clock {
    double offset;     /* added to the file's timestamps */
    double last, step; /* the last packet's corrected time, and the expected time until the next */
    bool is_running;
} umbra_stream_clock;

typedef struct umbra_demuxer {
    const umbra_stream *file;
    AVIOContext *io;
    AVFormatContext *format;
    /* An MPEG transport or program stream has no index, and its clock may restart anywhere. */
    bool is_mpeg_stream;
    UMBRA_ARRAY(umbra_stream_clock) clocks;
    double newest_offset;
    /* The offset at which the last packet ends, and its size. */
    int64_t end_of_packets, packet_bytes;
} umbra_demuxer;

typedef enum umbra_demuxer_use {
    UMBRA_FOR_PICTURES,
    UMBRA_FOR_OTHER_STREAMS /* the file may hold only sound, and no picture is decoded */
} umbra_demuxer_use;

/* Close `out` even after a failure. */
umbra_status umbra_demuxer_open(const umbra_stream *file, umbra_demuxer_use use,
                                umbra_demuxer *out);
void umbra_demuxer_close(umbra_demuxer *demuxer);

bool umbra_demuxer_is(const umbra_demuxer *demuxer, const char *name);

/* Returns the first video stream that is not cover art, or NULL. */
AVStream *umbra_first_video_stream(const umbra_demuxer *demuxer);

/* Lets the demuxer skip a stream's packets, though some may still be returned. */
void umbra_demuxer_skip(const umbra_demuxer *demuxer, AVStream *stream);

/* Replaces `packet` by the next packet. At the end of the file it sets `*has_ended`. */
umbra_status umbra_demuxer_read(umbra_demuxer *demuxer, AVPacket *packet, bool *has_ended);

/* For an MPEG stream: seeks to the packet at byte `position`. `offset` is the clock offset that the
 * packet had when it was read before. */
umbra_status umbra_demuxer_go_to(umbra_demuxer *demuxer, int64_t position, double offset);

#endif
