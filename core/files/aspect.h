/* The pixel aspect ratio of a picture. */
#ifndef UMBRA_FILES_ASPECT_H
#define UMBRA_FILES_ASPECT_H

#include "umbra/types.h"

/* Returns a pixel's width divided by its height. This is the source's ratio, adjusted for the
 * rotations and resizes in the chain. It is 1 if the source's pixels are square, even after a
 * stretch. */
double umbra_pixel_aspect_of(const umbra_image *picture);

#endif
