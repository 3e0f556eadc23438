/* Decoding a file's frame and uploading it to a new image. */
#ifndef UMBRA_FILES_UPLOAD_H
#define UMBRA_FILES_UPLOAD_H

#include "codec/decode.h"
#include "files/input.h"
#include "runtime/resources.h"

/* Makes a new image from the decoder's next frame, with its metadata. */
umbra_status umbra_decode_image(umbra_context *context, umbra_decoder *file, umbra_image **out);

#endif
