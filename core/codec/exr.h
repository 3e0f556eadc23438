/* OpenEXR. Its C library reads headers and writes files, and exr_pixels.cpp reads the pixels.
 * OpenEXR's colour is premultiplied by alpha, and umbra's is not. */
#ifndef UMBRA_CODEC_EXR_H
#define UMBRA_CODEC_EXR_H

#include "codec/decode.h"
#include "codec/encode.h"

enum { UMBRA_EXR_COMPRESSION, UMBRA_EXR_ALPHA };

#ifdef UMBRA_WITH_OPENEXR

#include "codec/exr_layers.h"

/* A file that is open in the C library. The last three fields are only for reading. */
typedef struct umbra_exr_file {
    exr_context_t exr;
    umbra_stream *stream;
    char problem[256];
    umbra_exr_layer layer;
    bool has_other_primaries;
    umbra_matrix to_srgb;
} umbra_exr_file;

/* The attributes that hold the copyright, the description and the date, in that order. */
extern const char *const umbra_exr_text_attributes[3];

/* Returns callbacks that make the library read and write `self->stream`. */
exr_context_initializer_t umbra_exr_callbacks(umbra_exr_file *self);

/* Turns the result of a call into a status. */
umbra_status umbra_exr_check(const umbra_exr_file *self, exr_result_t result);

umbra_status umbra_exr_open(umbra_decoder *file);
umbra_status umbra_exr_read(umbra_decoder *file, const umbra_pixels *rows);
void umbra_exr_close(umbra_decoder *file);
umbra_status umbra_exr_write(umbra_encoder *file);

#endif
#endif
