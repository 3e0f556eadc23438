/* From a context's files to its images. */
#ifndef UMBRA_FILES_ARRIVE_H
#define UMBRA_FILES_ARRIVE_H

#include "codec/decode.h"
#include "files/input.h"
#include "runtime/resources.h"

/* A new image of the decoder's next frame, with its metadata. */
umbra_status umbra_decode_image(umbra_context *context, umbra_decoder *file, umbra_image **out);

#endif
