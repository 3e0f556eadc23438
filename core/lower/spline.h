/* A `@spline` argument: a smooth curve through a list of points, which never overshoots them. */
#ifndef UMBRA_LOWER_SPLINE_H
#define UMBRA_LOWER_SPLINE_H

#include "graph/lists.h"

/* Replaces the {x, y} items from `first` on with the curve's pieces, from left to right. A piece is
 * {start, 1 / width}, followed by the coefficients of a cubic over 0..1, lowest first. The first
 * and last pieces are constant. */
umbra_status umbra_fit_spline(umbra_vectors *list, size_t first);

#endif
