/* Reading the frames or pages of a picture file. */
#ifndef UMBRA_FILES_LOAD_H
#define UMBRA_FILES_LOAD_H

#include "codec/decode.h"

/* `out` must start zeroed. Close it even after a failure. */
umbra_status umbra_open_frames(umbra_context *context, const char *path,
                               const umbra_load_options *options, umbra_decoder *out);

/* Frames must be read in order, starting with `file->options.frame`. */
umbra_status umbra_read_frame(umbra_context *context, umbra_decoder *file, uint32_t number,
                              umbra_image **out);

#endif
