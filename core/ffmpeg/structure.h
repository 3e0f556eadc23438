/* What umbra reads of a container by itself, because some or all versions of FFmpeg pass over it.
 */
#ifndef UMBRA_FFMPEG_STRUCTURE_H
#define UMBRA_FFMPEG_STRUCTURE_H

#include "codec/stream.h"

/* In both functions, `demuxer` is the name of FFmpeg's. */

/* Whether the container's own sizes show that the file ends too soon. */
bool umbra_container_is_cut(const umbra_stream *file, const char *demuxer);

typedef struct umbra_container_view {
    uint32_t crop[2][2];   /* the pixels to drop along x and y, before and after what is shown */
    double display_aspect; /* of what is shown; 0 unless the container gives it */
    double angle;          /* clockwise, in degrees */
} umbra_container_view;

/* How the container says that a video stream of that size is shown. */
umbra_container_view umbra_read_container_view(const umbra_stream *file, const char *demuxer,
                                               int stream, uint32_t width, uint32_t height);

#endif
