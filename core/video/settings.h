/* Reading and checking the options of a video that is to be written. */
#ifndef UMBRA_VIDEO_SETTINGS_H
#define UMBRA_VIDEO_SETTINGS_H

#include "codec/color_target.h"
#include "ffmpeg/request.h"

/* It owns everything that it points to. It must not move, because `writer` points into it. */
typedef struct umbra_output_settings {
    umbra_video_settings writer;
    umbra_color_target color;
    double pixel_aspect; /* or 0 */
    bool keeps_existing;
    umbra_stream sound;
    /* The metadata to select from in place of the first frame's; or NULL. */
    umbra_metadata *own_metadata;
    /* Set if the option `metadata` is a table of fields, or "none". */
    umbra_metadata *chosen_metadata;
} umbra_output_settings;

/* `out` must start zeroed. Free it even after a failure. */
umbra_status umbra_read_output_settings(umbra_context *context, const umbra_save_options *options,
                                        umbra_output_settings *out);
void umbra_free_output_settings(umbra_output_settings *settings);

#endif
