/* Moving, turning and scaling a composite's first argument, as `place` does. */
#ifndef UMBRA_COMPOSITES_MOVE_H
#define UMBRA_COMPOSITES_MOVE_H

#include "composites/position.h"

/* For an `infer`: refuses a move that goes so far, together with the moves inside its source, that
 * rounding errors would show. */
umbra_status umbra_check_move(umbra_node *node, umbra_placing placing);

umbra_status umbra_move_source(const umbra_call *call, umbra_placing placing, umbra_image **out);

#endif
