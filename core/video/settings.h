/* The options of a video that is to be written, checked. */
#ifndef UMBRA_VIDEO_SETTINGS_H
#define UMBRA_VIDEO_SETTINGS_H

#include "codec/color_target.h"
#include "ffmpeg/request.h"

/* It borrows nothing. It must not move, as `writer` points into it. */
typedef struct umbra_output_settings {
    umbra_video_settings writer;
    umbra_color_target color;
    double pixel_aspect; /* or 0 */
    bool keeps_existing;
    umbra_stream sound;
    umbra_metadata *own_metadata;    /* to choose from, in place of the first frame's; or NULL */
    umbra_metadata *chosen_metadata; /* if the option gave fields, or "none"; else NULL */
} umbra_output_settings;

/* `out` starts as zeros. Free it even after a failure. */
umbra_status umbra_read_output_settings(umbra_context *context, const umbra_save_options *options,
                                        umbra_output_settings *out);
void umbra_free_output_settings(umbra_output_settings *settings);

#endif
