/* A file type and its save options, checked and with the defaults filled in. */
#ifndef UMBRA_CODEC_ENCODING_H
#define UMBRA_CODEC_ENCODING_H

#include "codec/codec.h"
#include "codec/color_target.h"

/* It owns everything that it points to. */
typedef struct umbra_encoding {
    const umbra_codec *codec;
    const char *type;                      /* one of the codec's extensions */
    int options[UMBRA_MOST_CODEC_OPTIONS]; /* in the codec's order; a choice is its index */
    uint32_t depth;                        /* 0 until it is given, or derived from a picture */
    uint32_t colors;                       /* the most colours in its palette; 0 if not given */
    uint32_t channels;                     /* 1, 3 or 4; 0 lets the pixels decide */
    float background[3];
    bool has_own_background;
    umbra_color_target color;
    bool keeps_existing;
    bool keeps_all_metadata, source_lacks_alpha;
    /* Half floats were only the default, so values that overflow them switch to 32-bit floats. */
    bool may_deepen;
    umbra_metadata *metadata; /* the metadata to write */
} umbra_encoding;

/* Returns what follows the last dot in a file's name, or "" if there is none. */
const char *umbra_extension_of(const char *path);

/* `own` is the picture's metadata, or NULL. Free `out` even after a failure. */
umbra_status umbra_encoding_create(const char *type, const umbra_save_options *options,
                                   const umbra_metadata *own, umbra_encoding *out);
void umbra_encoding_free(umbra_encoding *how);

/* Resolves `profile`, and checks that the file can hold it. `own` is the picture's metadata, or
 * NULL. */
umbra_status umbra_encoding_resolve_color(umbra_encoding *how, const umbra_metadata *own,
                                          umbra_stream_opener open, void *user);

/* Unless a depth was given, chooses one that suits the picture. `bits` is the depth of its integer
 * samples, and `float_bits` that of its floats, or 0 if it has none. */
void umbra_encoding_choose_depth(umbra_encoding *how, uint32_t bits, uint32_t float_bits);

/* Returns whether the picture is composited over the background, and so written opaque. */
static inline bool umbra_flattens(const umbra_encoding *how)
{
    return !how->codec->has_alpha || how->channels == 1 || how->channels == 3;
}

static inline bool umbra_encodes_floats(const umbra_encoding *how)
{
    return how->codec->float_depth && how->depth >= how->codec->float_depth;
}

#endif
