/* Reading a file of any format, row by row. The rows come out upright, in the working space, and in
 * the pixel format that was asked for. */
#ifndef UMBRA_CODEC_DECODE_H
#define UMBRA_CODEC_DECODE_H

#include "codec/codec.h"
#include "codec/metadata.h"
#include "codec/profile.h"

/* EXIF orientations. */
enum {
    UMBRA_UPRIGHT = 1,
    UMBRA_MIRRORED = 2,
    UMBRA_HALF_TURNED = 3,
    UMBRA_UPSIDE_DOWN = 4,
    UMBRA_FIRST_TRANSPOSED = 5,
    UMBRA_LAST_ORIENTATION = 8
};

/* The caller sets the first four fields, and zeroes the rest. */
struct umbra_decoder {
    umbra_stream stream;
    umbra_load_options options;
    uint32_t shrink; /* 2, 4 or 8 decodes at that fraction of the size, if the codec can */
    /* Keeps colours outside sRGB, unless a format was asked for. They are kept as floats, or as the
     * stored signal if the caller can convert that on the device. */
    bool keeps_gamut;

    /* The codec's `open` sets these. */
    umbra_pixels stored; /* the size and format that `read` gives; no data */
    umbra_format format; /* a lossless format for the picture, if it is smaller than `stored`'s */
    bool is_converted;   /* `read` gives floats in the working space, and `format` is set */
    bool is_streamed;    /* `read` can give some rows at a time, and not only all */
    int row_order;       /* the EXIF orientation of the stored rows; 0 for upright */
    umbra_color_info colors; /* how to interpret the samples */
    bool glows;              /* the rows that were read so far hold light with no alpha */
    umbra_notes notes;
    /* Each frame's duration in milliseconds, if `read` continues into the next frames. */
    const int *delays;
    void *state;
    /* Where the next page starts, if the codec knows. That page's decoder starts with a copy. */
    struct {
        uint64_t offset;
        uint32_t frame, frames;
    } next_page;

    const umbra_codec *codec;
    umbra_pixels shape;         /* the result's size and format; no data */
    umbra_format source_format; /* the format that holds the file's own samples */
    bool is_wide; /* Its samples are integers, and its colours outside 0..1 are being kept. */
    /* `is_wide`, and the rows are still in `colors.space`, for the caller to convert. */
    bool gives_signal;
    int orientation;
    uint32_t next_row;
    /* The whole result, if only some rows were asked for and the file cannot be streamed. */
    umbra_pixels whole;
    umbra_conversion *conversion;
};

/* Reads the header. Close the decoder even after a failure. That also closes its stream. */
umbra_status umbra_decoder_open(umbra_decoder *file);
void umbra_decoder_close(umbra_decoder *file);

/* Returns whether reading any row needs the whole picture in memory. */
bool umbra_decoder_is_whole_only(const umbra_decoder *file);

/* Returns whether the file has floats with alpha, which may hold light with no alpha. */
bool umbra_may_hold_light(const umbra_decoder *file);

/* Refuses a picture that is too large to hold all at once. */
umbra_status umbra_decoder_check_whole(const umbra_decoder *file);

/* Fills `rows` with the next rows. In an animation, one frame's last row is followed by the next
 * frame's first. */
umbra_status umbra_decoder_read(umbra_decoder *file, const umbra_pixels *rows);

/* For a codec's `open`: allocates its zeroed `state`. Returns NULL if memory has run out. */
void *umbra_decoder_state(umbra_decoder *file, size_t bytes);

/* For a codec that needs the whole file in memory. */
umbra_status umbra_decoder_cursor(umbra_decoder *file, umbra_cursor *out);

/* orient.c */
void umbra_apply_orientation(const umbra_pixels *from, int orientation, const umbra_pixels *to);

#endif
