/* Choosing the pixel format, the colour tags and the frame rate of a video that is written. */
#ifndef UMBRA_FFMPEG_SIGNAL_H
#define UMBRA_FFMPEG_SIGNAL_H

#include "ffmpeg/codecs.h"

/* Sets the encoder's size, pixel format and colour tags, and gives the layout that matches them. */
umbra_status umbra_choose_pixels(const umbra_video_plan *plan, const umbra_first_frame *first,
                                 AVCodecContext *encoder, umbra_frame_layout *out);

/* Sets the encoder's frame rate and time base. At a constant frame rate, one tick is one frame. */
umbra_status umbra_choose_timing(const umbra_video_plan *plan, const umbra_first_frame *first,
                                 AVCodecContext *encoder, umbra_timing *out);

#endif
