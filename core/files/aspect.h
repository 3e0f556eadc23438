/* The shape of a picture's pixels. */
#ifndef UMBRA_FILES_ASPECT_H
#define UMBRA_FILES_ASPECT_H

#include "umbra/types.h"

/* A pixel's width over its height: that of the picture's source, after the turns and the resizing
 * in its chain. It is 1 if the source's pixels are square, even after a stretch. */
double umbra_pixel_aspect_of(const umbra_image *picture);

#endif
