/* Moving, turning and scaling a composite's first argument, as `place` does. */
#ifndef UMBRA_COMPOSITES_MOVE_H
#define UMBRA_COMPOSITES_MOVE_H

#include "composites/position.h"

/* How many pixels the placing moves the call's source by, where rounding could show. */
double umbra_travel_of(const umbra_call *call, umbra_placing placing);

umbra_status umbra_move_source(const umbra_call *call, umbra_placing placing, umbra_image **out);

#endif
