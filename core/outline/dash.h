/* Stroking a whole path: each contour is cut into dashes, and each dash is stroked. */
#ifndef UMBRA_OUTLINE_DASH_H
#define UMBRA_OUTLINE_DASH_H

#include "outline/stroke.h"

/* A repeating pattern of alternating dash and gap lengths. If it is empty or all zeros, the stroke
 * is solid. */
typedef struct umbra_dashes {
    const double *lengths;
    size_t count;
    double offset; /* how far into the pattern each contour starts */
} umbra_dashes;

/* `path` must have been drawn by a pen with `leaves_open` set. */
umbra_status umbra_stroke_path(umbra_pen *pen, const umbra_stroke_style *style, umbra_dashes dashes,
                               const umbra_pieces *path);

#endif
