/* A video that is being written. While the user's code makes one frame, the device works on the
 * ones before it, and a thread encodes those before that. The caller adds the path to errors. */
#ifndef UMBRA_VIDEO_OUTPUT_H
#define UMBRA_VIDEO_OUTPUT_H

#include "base/text.h"
#include "ffmpeg/containers.h"
#include "umbra/video.h"

typedef struct umbra_video_output umbra_video_output;

/* It borrows `path`. Close `*out` even after a failure. */
umbra_status umbra_video_output_open(umbra_context *context, const char *path,
                                     const umbra_container *container,
                                     const umbra_save_options *options, umbra_video_output **out);
umbra_status umbra_video_output_set_source(umbra_video_output *output, umbra_video *source);

/* The caller has checked that the picture is flat, and as large as the first. `omissions` gains
 * what umbra_animation_omissions gives. */
umbra_status umbra_video_output_add(umbra_video_output *output, umbra_image *picture,
                                    double seconds, umbra_text *omissions);

/* It must have a frame. */
umbra_status umbra_video_output_finish(umbra_video_output *output);
void umbra_video_output_close(umbra_video_output *output);

#endif
