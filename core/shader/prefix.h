/* Prefixes file-level names, so that fused kernels do not clash. */
#ifndef UMBRA_SHADER_PREFIX_H
#define UMBRA_SHADER_PREFIX_H

#include "shader/unit.h"

/* Appends the unit's text to `out`, with UMBRA_NAME_MARK before every use of a name that it
 * declares at file level. `*has_state` is set if one of those names is a variable, or if a macro
 * may declare names that cannot be seen. */
umbra_status umbra_mark_names(const umbra_unit *unit, umbra_text *out, bool *has_state);

#endif
