/* The requirements for a video that is to be written. */
#ifndef UMBRA_FFMPEG_REQUEST_H
#define UMBRA_FFMPEG_REQUEST_H

#include "ffmpeg/containers.h"
#include "ffmpeg/frame.h"

typedef enum umbra_kept_tags {
    UMBRA_USUAL_TAGS,
    UMBRA_ALL_TAGS,
    UMBRA_FEWEST_TAGS
} umbra_kept_tags;
typedef enum umbra_preference { UMBRA_UNSPECIFIED, UMBRA_WANTED, UMBRA_UNWANTED } umbra_preference;

/* What the user asked for. A setting that is zero follows the source or the container. */
typedef struct umbra_video_settings {
    const umbra_container *container;
    uint32_t quality, depth;
    umbra_preference alpha, lossless;
    double fps;
    const char *encoder; /* options as the ffmpeg program takes them; or NULL */
    umbra_kept_tags kept_tags;

    /* The video whose other streams, chapters and codec are kept; or NULL. */
    const umbra_video_facts *source;
    const umbra_container *source_container; /* going by its extension; or NULL */
    umbra_video_range source_range;          /* the part of it that the frames come from */

    const umbra_stream *sound; /* the file whose sound replaces the source's; or NULL */
    double sound_from;
    bool is_silent;
} umbra_video_settings;

/* The properties of the frames, taken from the first one. */
typedef struct umbra_first_frame {
    uint32_t width, height;
    double seconds, pixel_aspect;
    int angle; /* the clockwise rotation that players should apply, in degrees */
    bool has_alpha;
    uint8_t primaries, transfer; /* H.273 code points */
    bool is_hdr, has_source_colors;
    umbra_mastering mastering;
    const umbra_metadata *metadata; /* the metadata to write */
    const void *cover;              /* a JPEG, or NULL */
    size_t cover_bytes;
} umbra_first_frame;

#endif
