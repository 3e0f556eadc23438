/* A parser for SVG path data. */
#ifndef UMBRA_OUTLINE_SVG_H
#define UMBRA_OUTLINE_SVG_H

#include "outline/pen.h"

/* Draws the path with `pen`. An error gives the position of the bad character, counting from 1. */
umbra_status umbra_svg_draw(const char *data, umbra_pen *pen);

#endif
