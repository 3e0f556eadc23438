/* How a frame's samples stand for R'G'B', in the terms of the kernels in kernels/video. */
#ifndef UMBRA_VIDEO_SAMPLES_H
#define UMBRA_VIDEO_SAMPLES_H

#include "codec/color_space.h"
#include "ffmpeg/planes.h"

/* codes = to_codes * rgb + black, as ITU-T H.273 has it. */
typedef struct umbra_sample_coding {
    umbra_matrix to_codes;
    double black[3];
    double top;  /* the highest code */
    double unit; /* what a code of 1 is in a plane's image */
} umbra_sample_coding;

umbra_sample_coding umbra_coding_of(const umbra_frame_layout *layout);

static inline umbra_format umbra_plane_format(const umbra_frame_layout *layout)
{
    return layout->bits > 8 ? UMBRA_R16 : UMBRA_R8;
}

/* The kernels' choice for how chroma lies along an axis. */
const char *umbra_siting_of(const umbra_frame_layout *layout, int axis);

/* A `mat3` argument, times a factor. It borrows `columns`. */
umbra_arg umbra_matrix_arg(const char *name, umbra_matrix matrix, double factor, double columns[9]);

#endif
