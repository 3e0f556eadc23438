/* Parsing colours from text, such as "#ff8800" or "orange". */
#ifndef UMBRA_BASE_COLOR_H
#define UMBRA_BASE_COLOR_H

#include "umbra/text.h"

/* Like umbra_parse_color, but returns how many channels the text has: 3 or 4, or 0 if it is not a
 * colour. */
size_t umbra_read_color(const char *text, double rgba[4]);

#endif
