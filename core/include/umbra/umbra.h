/* umbra: GPU image compute. This header is the C reference.
 *
 * Errors    A call that can fail returns a status; umbra_last_error() then says why.
 * Lifetime  Objects are reference counted, and may be released in any order, even while the GPU
 *           uses them. Whatever a call returns through `**out` is yours to release. Releasing
 *           NULL does nothing.
 * Threads   A context and its objects belong to one thread at a time. Contexts are independent.
 * Structs   Set `struct_size` with UMBRA_STRUCT; any other size is refused. A NULL pointer to
 *           options means the defaults.
 * Pixels    Origin top left, y down, centres at +0.5, straight alpha, tight rows, top row first. */
#ifndef UMBRA_UMBRA_H
#define UMBRA_UMBRA_H

#include "umbra/args.h"
#include "umbra/command_buffer.h"
#include "umbra/composite.h"
#include "umbra/context.h"
#include "umbra/encode_job.h"
#include "umbra/files.h"
#include "umbra/fonts.h"
#include "umbra/kernel.h"
#include "umbra/resources.h"
#include "umbra/text.h"
#include "umbra/types.h"
#include "umbra/video.h"

#endif
