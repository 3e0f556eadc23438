/* What the frame iterator and the video writer need from an open video. */
#ifndef UMBRA_VIDEO_VIDEO_H
#define UMBRA_VIDEO_VIDEO_H

#include "ffmpeg/frame.h"
#include "umbra/video.h"

/* A container may round its times to milliseconds, so times that are this close count as equal. */
#define UMBRA_TIME_TOLERANCE 0.00051

/* The timing of a frame, or of one field of an interlaced frame. */
typedef struct umbra_frame_timing {
    double time, seconds;
    bool is_last;
} umbra_frame_timing;

/* For the next two functions, the caller adds the path to error messages. */

/* Opens a video from a stream. It takes ownership of `file`, even if it fails. */
umbra_status umbra_video_adopt(umbra_context *context, const char *path, umbra_stream *file,
                               const umbra_load_options *options, umbra_video **out);

/* Finds the frame that shows at `time`, or the first or last frame if the time is outside the
 * video. `picture` may be NULL. */
umbra_status umbra_video_frame_at(umbra_video *video, double time, umbra_frame_timing *timing,
                                  umbra_image **picture);

/* A video tracks which part of it is being read, so that an output can trim its sound to match.
 * Each frame that is handed out reports the range of its iterator, or the whole video if it was
 * asked for by time. umbra_video_take_range returns the hull of the ranges that were reported since
 * its last call, or else the most recent one. */
void umbra_video_report_range(umbra_video *video, umbra_video_range range);
umbra_video_range umbra_video_take_range(umbra_video *video);

/* Both results are valid as long as the video is held and its context is open. */
const char *umbra_video_path(const umbra_video *video);
const umbra_video_facts *umbra_video_get_facts(const umbra_video *video);

/* Returns the clockwise rotation that made the frames upright, in degrees. It is 0 unless that was
 * a multiple of 90 degrees with no mirroring. */
int umbra_video_rotation(const umbra_video *video);

#endif
