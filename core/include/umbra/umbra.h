/* umbra: GPU image compute. The headers that this one includes are the C reference.
 *
 * Errors    A call that can fail returns a status, and umbra_last_error() then says why.
 * Lifetime  Objects are reference counted, and may be released in any order, even while the GPU
 *           uses them. You own each object that a call returns through `**out`, and must release
 *           it, unless the call says that it is borrowed. Releasing NULL does nothing.
 * Threads   A context and its objects may be used by one thread at a time. Different contexts are
 *           independent of each other.
 * Structs   Fill a struct that has a `struct_size` with UMBRA_STRUCT, as any other size is refused.
 *           A NULL pointer to options means the defaults.
 * Pixels    The origin is at the top left, y points down, and pixel centres are at +0.5. Alpha is
 *           straight, not premultiplied. In memory, rows have no padding and the top one is first.
 *
 * A umbra_image is one of three things:
 *
 *   a stored image  has pixels in GPU memory.
 *   a recipe        is a kernel call that has not run. It can be the input of other calls, and can
 *                   be rendered or saved any number of times.
 *   a transient     is the result of a pass that has no `dst`. Only later passes of the same
 *                   command buffer can read it. */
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
