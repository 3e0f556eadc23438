/* Committing recipes and measurements, whatever the size of the files that they read. */
#ifndef UMBRA_FILES_RENDER_H
#define UMBRA_FILES_RENDER_H

#include "umbra/files.h"

/* Commits an image, or a recipe that has a size, into a new image with that format and the same
 * layers. */
umbra_status umbra_render_new(umbra_image *picture, umbra_format format, umbra_image **out);

#endif
