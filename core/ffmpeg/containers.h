/* The video containers, and the codecs that umbra puts in each. This table is available even
 * without FFmpeg. */
#ifndef UMBRA_FFMPEG_CONTAINERS_H
#define UMBRA_FFMPEG_CONTAINERS_H

#include "base/error.h"

typedef enum umbra_timing {
    UMBRA_ANY_TIMES,    /* each frame has a time and a duration */
    UMBRA_START_TIMES,  /* each frame has only a time, so the last one's duration is lost */
    UMBRA_CONSTANT_RATE /* a long frame must be repeated */
} umbra_timing;

/* The names are FFmpeg's. A name is NULL if the container has no such codec. */
typedef struct umbra_container {
    const char *extension, *muxer, *demuxer;
    umbra_timing timing;
    const char *encoder, *alpha_encoder, *lossless_encoder;
    const char *sound_encoder, *subtitle_encoder;
    /* The audio codecs that players expect in it, separated by commas; or "all". */
    const char *copied_sound;
    int sample_rate;   /* the rate that sound is converted to; 0 for any */
    int most_channels; /* 0 for any */
    bool is_quicktime, holds_cover;
} umbra_container;

/* Both return NULL if there is no such container. The extension has no dot, and may be in any
 * letter case. */
const umbra_container *umbra_container_of(const char *extension);
const umbra_container *umbra_container_at(size_t index);

/* Loads FFmpeg's libraries, or fails and says what to install. Call it before anything that reads
 * or writes a video. */
umbra_status umbra_ffmpeg_load(void);

#endif
