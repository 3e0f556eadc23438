/* Kernel objects. */
#ifndef UMBRA_RUNTIME_KERNEL_H
#define UMBRA_RUNTIME_KERNEL_H

#include "runtime/context.h"

/* Wraps a program in a kernel that cannot be reloaded. It takes over the caller's reference to the
 * program, even on failure. */
umbra_status umbra_kernel_adopt(umbra_context *context, umbra_program *program, umbra_kernel **out);

static inline umbra_program_slot *umbra_slot_of(umbra_kernel *kernel)
{
    return (umbra_program_slot *)kernel;
}

#endif
