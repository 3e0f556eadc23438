/* Turning a path into the contours of its stroke, as SVG defines it. The contours may overlap, and
 * are filled by the nonzero rule. */
#ifndef UMBRA_OUTLINE_STROKE_H
#define UMBRA_OUTLINE_STROKE_H

#include "outline/pen.h"

/* In the order of the `stroke` kernel's choices. */
typedef enum umbra_join { UMBRA_JOIN_ROUND, UMBRA_JOIN_MITER, UMBRA_JOIN_BEVEL } umbra_join;
typedef enum umbra_cap { UMBRA_CAP_ROUND, UMBRA_CAP_BUTT, UMBRA_CAP_SQUARE } umbra_cap;

typedef struct umbra_stroke_style {
    double half_width, miter_limit;
    umbra_join join;
    umbra_cap cap;
} umbra_stroke_style;

/* Draws the stroke of one contour, or of one dash. No piece may have a length of 0. */
void umbra_stroke_pieces(umbra_pen *pen, const umbra_stroke_style *style, const umbra_piece *pieces,
                         size_t count, bool is_closed);

/* Draws the stroke of a zero-length contour or dash, which is just its two caps. `direction` is the
 * path's direction there, and need not be a unit vector. */
void umbra_stroke_dot(umbra_pen *pen, const umbra_stroke_style *style, umbra_point at,
                      umbra_point direction);

#endif
