/* Evaluating shapes under an uneven scale, where a pixel covers more of the source along one axis
 * than along the other. An edge must still come out one pixel wide in every direction. */
#ifndef UMBRA_COMPOSITES_STRETCH_H
#define UMBRA_COMPOSITES_STRETCH_H

#include "composites/position.h"

/* How many times the node's source is evaluated for each pixel. It is 1 if no antialiasing is
 * needed. */
uint32_t umbra_stretched_samples(const umbra_node *node, const double scale[2]);

/* Evaluates the call's source at `positions`, for a scale that needs more than one sample. */
umbra_status umbra_stretch_source(const umbra_call *call, umbra_image *positions,
                                  const double scale[2], umbra_image **out);

#endif
