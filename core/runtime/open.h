/* Opening and closing contexts. */
#ifndef UMBRA_RUNTIME_OPEN_H
#define UMBRA_RUNTIME_OPEN_H

#include "runtime/context.h"

/* Creates a context on `gpu`. It takes ownership of the device, even on failure. */
umbra_status umbra_context_adopt(umbra_gpu *gpu, umbra_context **out);

#endif
