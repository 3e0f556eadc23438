/* The defaults of a save that follow from the files which a picture was made of. */
#ifndef UMBRA_FILES_SOURCES_H
#define UMBRA_FILES_SOURCES_H

#include "umbra/files.h"

/* Its type's precision, except that 32-bit floats that were all read from half floats count as
 * halves. */
unsigned umbra_source_depth_of(const umbra_image *picture);

/* Whether its chain has a key or a fade, which may leave one frame of a sequence opaque and not the
 * next. */
bool umbra_may_gain_alpha(const umbra_image *picture);

/* Whether its first image is a texture that was marked as sRGB, and it still holds such colours. */
bool umbra_inherits_srgb(const umbra_image *picture);

#endif
