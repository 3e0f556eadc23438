/* Finding fonts: among those that the host added, in files, and among the system's. */
#ifndef UMBRA_TEXT_FIND_H
#define UMBRA_TEXT_FIND_H

#include "text/typesetter.h"

/* Finds a font by its added name, its path or its family. A NULL name gives the default font. */
umbra_status umbra_font_named(umbra_typesetter *setter, const char *name, umbra_font **out);

/* Finds a fallback font for a character. `*out` is NULL if no font has it. */
umbra_status umbra_font_with(umbra_typesetter *setter, uint32_t character, umbra_font **out);

#endif
