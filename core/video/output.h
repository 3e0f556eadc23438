/* A video that is being written. It is pipelined: while the user's code builds one frame, the
 * device works on the previous ones, and a thread encodes still earlier ones. The caller adds the
 * path to error messages. */
#ifndef UMBRA_VIDEO_OUTPUT_H
#define UMBRA_VIDEO_OUTPUT_H

#include "base/text.h"
#include "ffmpeg/containers.h"
#include "umbra/video.h"

typedef struct umbra_video_output umbra_video_output;

/* `path` must outlive `*out`. Close `*out` even after a failure. */
umbra_status umbra_video_output_open(umbra_context *context, const char *path,
                                     const umbra_container *container,
                                     const umbra_save_options *options, umbra_video_output **out);
umbra_status umbra_video_output_set_source(umbra_video_output *output, umbra_video *source);

/* The caller has checked that the picture is flat, and has the size of the first frame. The text
 * for umbra_animation_omissions is appended to `omissions`. */
umbra_status umbra_video_output_add(umbra_video_output *output, umbra_image *picture,
                                    double seconds, umbra_text *omissions);

/* At least one frame must have been added. */
umbra_status umbra_video_output_finish(umbra_video_output *output);
void umbra_video_output_close(umbra_video_output *output);

#endif
