/* Drawing contours, which it keeps as pieces that are simple to measure from. */
#ifndef UMBRA_OUTLINE_PEN_H
#define UMBRA_OUTLINE_PEN_H

#include "outline/curve.h"

enum { UMBRA_MOST_PIECES = 1 << 20 };

/* It runs one way in x and one way in y, so its ends give its box. It turns by at most 45 degrees,
 * at a nearly even pace, so Newton's method finds its nearest point. */
typedef struct umbra_piece {
    umbra_curve curve;
    double start_y; /* of its contour */
    bool is_line, starts_contour;
    bool is_hidden; /* it is no part of the shape's edge */

    /* For a stroke. */
    bool continues_curve; /* it is a later piece of one curve, so there is no corner before it */
    bool closes_contour;  /* it is the last of a contour that was explicitly closed */
} umbra_piece;

typedef UMBRA_ARRAY(umbra_piece) umbra_pieces;

/* Zero is a pen that has drawn nothing. A failure sticks, so its user checks once, at the end. */
typedef struct umbra_pen {
    umbra_pieces pieces;
    umbra_point start, at;
    bool leaves_open; /* a contour that was not closed has no last edge */
    bool has_drawn;   /* in this contour */
    umbra_status status;
} umbra_pen;

void umbra_pen_move(umbra_pen *pen, umbra_point to);
void umbra_pen_line(umbra_pen *pen, umbra_point to);

/* Draws a line to the contour's start, and starts another contour there. */
void umbra_pen_close(umbra_pen *pen);

void umbra_pen_quadratic(umbra_pen *pen, umbra_point control, umbra_point to);
void umbra_pen_cubic(umbra_pen *pen, umbra_point first, umbra_point second, umbra_point to);

/* Part of an ellipse, as SVG describes one. */
typedef struct umbra_arc {
    umbra_point radii;
    double degrees;
    bool is_large, is_clockwise;
} umbra_arc;

void umbra_pen_arc(umbra_pen *pen, umbra_arc arc, umbra_point to);

static inline umbra_box umbra_piece_box(const umbra_piece *piece)
{
    return umbra_box_of(piece->curve.at[0], piece->curve.at[3]);
}

#endif
