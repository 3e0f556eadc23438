/* A pen draws contours, and stores them as pieces that are simple to compute distances to. */
#ifndef UMBRA_OUTLINE_PEN_H
#define UMBRA_OUTLINE_PEN_H

#include "outline/curve.h"

enum { UMBRA_MOST_PIECES = 1 << 20 };

/* A piece is a curve that is monotonic in x and y, so its end points give its bounding box. It
 * turns by at most 45 degrees, at a nearly constant speed, so Newton's method finds its nearest
 * point. */
typedef struct umbra_piece {
    umbra_curve curve;
    double start_y; /* the y at which its contour starts */
    bool is_line, starts_contour;
    bool is_hidden; /* it is not part of the shape's boundary */

    /* The rest is only for strokes. */
    bool continues_curve; /* it continues the previous piece's curve, with no corner */
    bool closes_contour;  /* it is the last piece of a contour that was explicitly closed */
} umbra_piece;

typedef UMBRA_ARRAY(umbra_piece) umbra_pieces;

/* A zeroed struct is a pen that has drawn nothing. The first failure stays in `status`, so callers
 * only check once, at the end. */
typedef struct umbra_pen {
    umbra_pieces pieces;
    umbra_point start, at;
    bool leaves_open; /* the line that closes an open contour is marked as hidden */
    bool has_drawn;   /* the current contour has a piece */
    umbra_status status;
} umbra_pen;

void umbra_pen_move(umbra_pen *pen, umbra_point to);
void umbra_pen_line(umbra_pen *pen, umbra_point to);

/* Draws a line to the contour's start, and starts a new contour there. */
void umbra_pen_close(umbra_pen *pen);

void umbra_pen_quadratic(umbra_pen *pen, umbra_point control, umbra_point to);
void umbra_pen_cubic(umbra_pen *pen, umbra_point first, umbra_point second, umbra_point to);

/* An elliptical arc, with the parameters of SVG's A command. */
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
