/* What the readers of frames and the writers of videos need of an open video. */
#ifndef UMBRA_VIDEO_VIDEO_H
#define UMBRA_VIDEO_VIDEO_H

#include "ffmpeg/frame.h"
#include "umbra/video.h"

/* A container may round its times to milliseconds, so times this close are the same. */
#define UMBRA_TIME_TOLERANCE 0.00051

/* A frame, or one field of an interlaced frame. */
typedef struct umbra_moment {
    double time, seconds;
    bool is_last;
} umbra_moment;

/* The next two leave it to the caller to add the path to an error. */

/* It takes over the file, even after a failure. */
umbra_status umbra_video_adopt(umbra_context *context, const char *path, umbra_stream *file,
                               const umbra_load_options *options, umbra_video **out);

/* The moment that shows at a time, or else the first or the last. `picture` may be NULL. */
umbra_status umbra_video_moment(umbra_video *video, double time, umbra_moment *moment,
                                umbra_image **picture);

/* Both last as long as the video is held and its context is open. */
const char *umbra_video_path(const umbra_video *video);
const umbra_video_facts *umbra_video_get_facts(const umbra_video *video);

/* The clockwise quarter turn, in degrees, that made its frames upright; 0 if it was anything else.
 */
int umbra_video_turn(const umbra_video *video);

#endif
