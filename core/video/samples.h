/* How a frame's sample values encode R'G'B', in the form that the kernels in kernels/video take. */
#ifndef UMBRA_VIDEO_SAMPLES_H
#define UMBRA_VIDEO_SAMPLES_H

#include "codec/color_space.h"
#include "ffmpeg/planes.h"

/* codes = to_codes * rgb + black, as in ITU-T H.273. */
typedef struct umbra_sample_coding {
    umbra_matrix to_codes;
    double black[3];
    double top;  /* the highest code */
    double unit; /* the value that a shader reads from a plane for a code of 1 */
} umbra_sample_coding;

umbra_sample_coding umbra_coding_of(const umbra_frame_layout *layout);

static inline umbra_format umbra_plane_format(const umbra_frame_layout *layout)
{
    return layout->bits > 8 ? UMBRA_R16 : UMBRA_R8;
}

/* Returns the chroma siting along an axis, as the name of a choice of the kernels. */
const char *umbra_siting_of(const umbra_frame_layout *layout, int axis);

/* Makes a `mat3` argument of `matrix` times `factor`. The argument points into `columns`. */
umbra_arg umbra_matrix_arg(const char *name, umbra_matrix matrix, double factor, double columns[9]);

#endif
