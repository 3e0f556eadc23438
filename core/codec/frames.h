/* Helpers for the codecs whose libraries work on whole frames: WebP, AVIF, HEIC, JPEG XL and
 * GIF. */
#ifndef UMBRA_CODEC_FRAMES_H
#define UMBRA_CODEC_FRAMES_H

#include "codec/decode.h"
#include "codec/encode.h"
#include "codec/parallel.h"

/* Marks the file as an animation of `count` frames. The caller fills `*delays`, which the decoder
 * owns. */
umbra_status umbra_decoder_animate(umbra_decoder *file, uint32_t count, int **delays);

/* Converts a frame's duration to whole milliseconds. */
int umbra_delay_of(double seconds);

/* Takes the colour space from ITU-T H.273 codes, unless the file has an ICC profile. */
void umbra_decoder_color_codes(umbra_decoder *file, unsigned primaries, unsigned transfer);

/* Refuses a picture with a side that is longer than the format can hold. */
umbra_status umbra_encoder_check_side(const umbra_encoder *file, uint32_t most);

/* The ITU-T H.273 code points that an AVIF or a HEIC is tagged with. */
typedef struct umbra_color_codes {
    uint8_t primaries, transfer, matrix;
} umbra_color_codes;

umbra_color_codes umbra_encoder_color_codes(const umbra_encoder *file);

/* Makes the samples RGB or RGBA, for a library that takes no grey. */
void umbra_encoder_use_color(umbra_encoder *file);

/* Fills `*samples` with the frame's rows, tightly packed. If it is NULL, it is allocated first. The
 * caller frees it, even after a failure. */
umbra_status umbra_encoder_gather_frame(umbra_encoder *file, uint32_t frame, void **samples);

/* The metadata to embed. Each record is empty if there is nothing to put in it. */
typedef struct umbra_records {
    umbra_text exif; /* starts at its TIFF header */
    umbra_text xmp;
} umbra_records;

/* Free `out` even after a failure. */
umbra_status umbra_records_create(const umbra_metadata *metadata, umbra_records *out);
void umbra_records_free(umbra_records *records);

#endif
