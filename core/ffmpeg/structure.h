/* The parts of a container that umbra parses itself, because some or all versions of FFmpeg ignore
 * them. */
#ifndef UMBRA_FFMPEG_STRUCTURE_H
#define UMBRA_FFMPEG_STRUCTURE_H

#include "codec/stream.h"

/* In both functions, `demuxer` is the name of FFmpeg's demuxer. */

/* Returns whether the container's own size fields show that the file is truncated. */
bool umbra_container_is_truncated(const umbra_stream *file, const char *demuxer);

typedef struct umbra_container_view {
    /* For x and for y: the pixels to drop before and after the visible part. */
    uint32_t crop[2][2];
    double display_aspect; /* the visible part's aspect ratio; 0 unless the container gives it */
    double angle;          /* clockwise, in degrees */
} umbra_container_view;

/* Reads how the container says that a video stream of that size should be displayed. */
umbra_container_view umbra_read_container_view(const umbra_stream *file, const char *demuxer,
                                               int stream, uint32_t width, uint32_t height);

#endif
