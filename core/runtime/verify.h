/* Finds a kernel's faults when it is created, instead of when it first runs. Each function refuses
 * what would fail later or in the driver, and names the cause. */
#ifndef UMBRA_RUNTIME_VERIFY_H
#define UMBRA_RUNTIME_VERIFY_H

#include "runtime/context.h"

umbra_status umbra_verify_function(umbra_context *context, umbra_signature *signature,
                                   const umbra_unit *unit);
umbra_status umbra_verify_shaders(umbra_gpu *gpu, umbra_program *program);
umbra_status umbra_verify_spirv(umbra_gpu *gpu, const umbra_text *spirv, uint32_t *instructions,
                                uint32_t group[3]);

#endif
