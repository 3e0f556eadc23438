/* From a context's files to its images. */
#ifndef UMBRA_FILES_ARRIVE_H
#define UMBRA_FILES_ARRIVE_H

#include "codec/decode.h"
#include "runtime/resources.h"

/* Reads as the context would: from the disk, or from its host. Close `out` even after a failure. */
umbra_status umbra_open_stream(umbra_context *context, const char *path, umbra_stream *out);

/* A new image of the decoder's next frame, with its metadata. */
umbra_status umbra_decode_image(umbra_context *context, umbra_decoder *file, umbra_image **out);

#endif
