/* Committing recipes and measurements, whatever the size of the files that they read. */
#ifndef UMBRA_FILES_RENDER_H
#define UMBRA_FILES_RENDER_H

#include "umbra/files.h"

/* Commits an image or a sized recipe into a new image of that format, with its layers. */
umbra_status umbra_render_new(umbra_image *picture, umbra_format format, umbra_image **out);

#endif
