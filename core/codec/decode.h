/* Reading a file of any kind, row by row: upright, in the working space, and in the format that was
 * asked for. */
#ifndef UMBRA_CODEC_DECODE_H
#define UMBRA_CODEC_DECODE_H

#include "codec/codec.h"
#include "codec/metadata.h"
#include "codec/profile.h"

/* EXIF's numbers. */
enum {
    UMBRA_UPRIGHT = 1,
    UMBRA_MIRRORED = 2,
    UMBRA_HALF_TURNED = 3,
    UMBRA_UPSIDE_DOWN = 4,
    UMBRA_FIRST_TRANSPOSED = 5,
    UMBRA_LAST_ORIENTATION = 8
};

/* Set the first four, and leave the rest zero. */
struct umbra_decoder {
    umbra_stream stream;
    umbra_load_options options;
    uint32_t shrink; /* 2, 4 or 8 makes it smaller by that, if its codec shrinks */
    /* Unless a format was asked for, colours outside sRGB are kept: as floats, or as the stored
     * signal if the caller can convert that on the device. */
    bool keeps_gamut;

    /* For the codec's `open` to set. */
    umbra_pixels stored;   /* what its `read` gives; no data */
    umbra_format format;   /* that loses none of it, if that is shallower than `stored` */
    bool is_converted;     /* `read` converts to floats in the working space; `format` is set */
    bool is_streamed;      /* `read` takes a part of the rows, and not only all */
    int row_order;         /* how the rows are stored, as an orientation; 0 for upright */
    umbra_coloring colors; /* what the samples stand for */
    umbra_notes notes;
    const int *delays; /* in ms, by frame, if `read` goes on into the next frames */
    void *state;
    /* Where the next page starts, if the codec knows. That page's decoder starts with a copy. */
    struct {
        uint64_t offset;
        uint32_t frame, frames;
    } next_page;

    const umbra_codec *codec;
    umbra_pixels shape;         /* of the result; no data */
    umbra_format source_format; /* that holds the file's own samples */
    bool is_wide;      /* its samples are integers, and its colours outside 0..1 are being kept */
    bool gives_signal; /* and the rows are still in `colors.space`, for the caller to convert */
    int orientation;
    uint32_t next_row;
    umbra_pixels whole; /* the result, where a part of it was asked for that cannot be streamed */
    umbra_conversion *conversion;
};

/* Reads the header. Close the decoder even after a failure; that closes its stream. */
umbra_status umbra_decoder_open(umbra_decoder *file);
void umbra_decoder_close(umbra_decoder *file);

/* Whether any of its rows takes the memory of all. */
bool umbra_decoder_is_whole_only(const umbra_decoder *file);

/* Refuses a picture that is too large to hold all at once. */
umbra_status umbra_decoder_check_whole(const umbra_decoder *file);

/* Fills `rows` with the next ones. After an animation's last row comes its next frame's first. */
umbra_status umbra_decoder_read(umbra_decoder *file, const umbra_pixels *rows);

/* For a codec's `open`: makes its zeroed `state`. NULL when memory has run out. */
void *umbra_decoder_state(umbra_decoder *file, size_t bytes);

/* For a codec that wants all of the file in memory. */
umbra_status umbra_decoder_cursor(umbra_decoder *file, umbra_cursor *out);

/* orient.c */
void umbra_turn_upright(const umbra_pixels *from, int orientation, const umbra_pixels *to);

#endif
