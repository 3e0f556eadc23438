/* Finding the real boundary of contours that cross, touch or lie inside each other. */
#ifndef UMBRA_OUTLINE_OVERLAP_H
#define UMBRA_OUTLINE_OVERLAP_H

#include "outline/pen.h"

/* Cuts the pieces where they meet, and hides those that do not separate inside from outside. Hidden
 * pieces stay in the list, because they still count towards the winding number. */
umbra_status umbra_hide_overlaps(umbra_pieces *pieces, bool is_even_odd);

#endif
