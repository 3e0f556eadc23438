/* The types of video file, and what umbra puts in each. They are known even without FFmpeg. */
#ifndef UMBRA_FFMPEG_CONTAINERS_H
#define UMBRA_FFMPEG_CONTAINERS_H

#include "base/error.h"

typedef enum umbra_timing {
    UMBRA_ANY_TIMES,    /* each frame has a time and a duration */
    UMBRA_START_TIMES,  /* each has a time, so the last one's duration is lost */
    UMBRA_CONSTANT_RATE /* a long frame must be repeated */
} umbra_timing;

/* The names are FFmpeg's, and NULL where the container has no such thing. */
typedef struct umbra_container {
    const char *extension, *muxer, *demuxer;
    umbra_timing timing;
    const char *encoder, *alpha_encoder, *lossless_encoder;
    const char *sound_encoder, *subtitle_encoder;
    const char *copied_sound; /* the codecs that players expect in it, between commas; or "all" */
    int sample_rate;          /* that sound is converted to; 0 for any */
    int most_channels;        /* 0 for any */
    bool is_quicktime, holds_cover;
} umbra_container;

/* Both give NULL if there is none. The extension has no dot, and may be in any letter case. */
const umbra_container *umbra_container_of(const char *extension);
const umbra_container *umbra_container_at(size_t index);

/* Fails, saying what to install, unless FFmpeg is there. Call it before anything that reads or
 * writes. */
umbra_status umbra_ffmpeg_load(void);

#endif
