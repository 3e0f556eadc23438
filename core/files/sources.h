/* The defaults of a save that depend on the files that a picture was made from. */
#ifndef UMBRA_FILES_SOURCES_H
#define UMBRA_FILES_SOURCES_H

#include "umbra/files.h"

/* Returns the precision of the picture's type, except that 32-bit floats count as half floats if
 * they were all read from half floats. */
unsigned umbra_source_depth_of(const umbra_image *picture);

/* Returns whether the chain has a kernel that can add transparency, such as a key or a fade. Such a
 * chain may leave one frame of a sequence opaque and the next not. */
bool umbra_may_gain_alpha(const umbra_image *picture);

/* Returns whether the chain's first image is a texture that was marked as sRGB, and the picture
 * still holds sRGB colours. */
bool umbra_inherits_srgb(const umbra_image *picture);

#endif
