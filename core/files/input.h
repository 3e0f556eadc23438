/* Opening a file for reading through a context's file access: the disk, or the host's callbacks. */
#ifndef UMBRA_FILES_INPUT_H
#define UMBRA_FILES_INPUT_H

#include "codec/stream.h"
#include "umbra/context.h"

/* Close `out` even after a failure. */
umbra_status umbra_open_stream(umbra_context *context, const char *path, umbra_stream *out);

#endif
