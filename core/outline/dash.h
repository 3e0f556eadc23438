/* Stroking a whole path: its contours one by one, each cut into dashes. */
#ifndef UMBRA_OUTLINE_DASH_H
#define UMBRA_OUTLINE_DASH_H

#include "outline/stroke.h"

/* Lengths of dashes and gaps in turn, which repeat. With none, or only zeros, the stroke is solid.
 */
typedef struct umbra_dashes {
    const double *lengths;
    size_t count;
    double offset; /* how far into them each contour starts */
} umbra_dashes;

/* `path` is what a pen drew that leaves contours open. */
umbra_status umbra_stroke_path(umbra_pen *pen, const umbra_stroke_style *style, umbra_dashes dashes,
                               const umbra_pieces *path);

#endif
