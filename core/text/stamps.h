/* Turning shaped glyphs into outlines. */
#ifndef UMBRA_TEXT_STAMPS_H
#define UMBRA_TEXT_STAMPS_H

#include "text/shaping.h"

/* Appends a line's glyphs to `out`, moved by `origin`. Glyphs that may touch are merged into one
 * outline, so that joined letters have no edge between them. */
umbra_status umbra_stamp_line(umbra_typesetter *setter, const umbra_glyph *glyphs, size_t count,
                              umbra_point origin, umbra_typeset *out);

#endif
