/* Finding the arguments of compute and render shaders in their SPIR-V. */
#ifndef UMBRA_SHADER_REFLECT_H
#define UMBRA_SHADER_REFLECT_H

#include "base/signature.h"
#include "shader/shaders.h"
#include "shader/unit.h"

/* The option names that compute and render passes reserve. */
extern const char *const umbra_compute_options[], *const umbra_render_options_taken[];

/* Fills in the rest of `shaders`, and a zeroed signature. The bindings in the SPIR-V are renumbered
 * into one descriptor set, and unused ones are left out. */
umbra_status umbra_reflect(const umbra_unit *units, umbra_shaders *shaders, umbra_signature *out);

#endif
