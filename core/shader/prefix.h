/* Keeping fused kernels' file-level names apart. */
#ifndef UMBRA_SHADER_PREFIX_H
#define UMBRA_SHADER_PREFIX_H

#include "shader/unit.h"

/* Adds the unit's text to `out` with UMBRA_NAME_MARK before every use of a name that it declares at
 * file level. `has_state` tells whether one of them is a variable, or may have been missed. */
umbra_status umbra_mark_names(const umbra_unit *unit, umbra_text *out, bool *has_state);

#endif
