/* Each file format is described by one umbra_codec, and codecs.c lists them. An error message gives
 * only the cause, and the caller adds the path. */
#ifndef UMBRA_CODEC_CODEC_H
#define UMBRA_CODEC_CODEC_H

#include "base/text.h"
#include "umbra/files.h"

#define UMBRA_BAD_FILE(...) UMBRA_FAIL(UMBRA_ERROR_FILE, __VA_ARGS__)
#define UMBRA_TRUNCATED(kind) UMBRA_BAD_FILE("the %s is truncated", kind)
#define UMBRA_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { UMBRA_MOST_CODEC_OPTIONS = 4, UMBRA_MOST_DEPTHS = 3, UMBRA_MOST_FRAMES = 65535 };

typedef struct umbra_decoder umbra_decoder;
typedef struct umbra_encoder umbra_encoder;

/* A save option. It is one of `choices` if those are set, else a whole number from `min` to `max`
 * if `max` is set, and otherwise a boolean. `usual` is its default. */
typedef struct umbra_codec_option {
    const char *name;
    int usual, min, max;
    const char *const *choices;
    bool takes_boolean; /* it also accepts a boolean, as 0 or 1 */
} umbra_codec_option;

typedef struct umbra_codec {
    const char *name;
    const char *const *extensions;
    /* Loads the codec's library, or fails and says what to install. It may be NULL. */
    umbra_status (*load_library)(void);
    /* Fails, and says what to install, if the library has no encoder. It may be NULL. */
    umbra_status (*find_encoder)(void);
    const void *details; /* data for functions that serve several codecs */

    /* The magic numbers that its files start with, in hex, where "??" is any byte. A format without
     * one has a `guess` function. */
    const char *const *signatures;
    bool (*guess)(const uint8_t *head, size_t length);
    bool is_hardened, shrinks;
    /* Reads the header. It is NULL for a format that is only recognised. */
    umbra_status (*open)(umbra_decoder *file);
    /* Reads the next rows, as they are stored. */
    umbra_status (*read)(umbra_decoder *file, const umbra_pixels *rows);
    /* Frees what `state` holds, but not `state` itself. It may be NULL. */
    void (*close)(umbra_decoder *file);

    umbra_status (*write)(umbra_encoder *file); /* or NULL */
    uint8_t depths[UMBRA_MOST_DEPTHS]; /* bits per sample, ascending; none if there is no choice */
    uint8_t float_depth;               /* the lowest of those depths that is a float, or 0 */
    bool has_alpha, has_metadata, has_profile, animates;
    bool has_palette; /* it takes the option `colors` */
    bool has_bilevel; /* it also takes a depth of 1 */
    bool holds_hdr;   /* it can tag its signal as PQ or HLG */
    bool is_linear;   /* the format is defined to hold linear light */
    /* Its channels follow the source, even if the pixels are all grey or all opaque. */
    bool has_fixed_channels;
    umbra_codec_option options[UMBRA_MOST_CODEC_OPTIONS];
} umbra_codec;

extern const umbra_codec umbra_png, umbra_jpeg, umbra_webp, umbra_avif, umbra_heic, umbra_jxl,
    umbra_tiff, umbra_gif, umbra_exr, umbra_hdr, umbra_bmp, umbra_tga, umbra_psd, umbra_pnm,
    umbra_cube, umbra_ktx2, umbra_dds, umbra_svg;

/* These find the codec for a file's first bytes, or for an extension to write. Both load the
 * codec's library. */
umbra_status umbra_codec_of_file(const uint8_t *head, size_t length, bool is_untrusted,
                                 const umbra_codec **out);
umbra_status umbra_codec_of_type(const char *type, const umbra_codec **out);

/* Lists the names of the codec's save options, in alphabetical order, followed by NULL. */
enum { UMBRA_MOST_SAVE_OPTIONS = UMBRA_MOST_CODEC_OPTIONS + 8 };
void umbra_codec_list_options(const umbra_codec *codec,
                              const char *names[UMBRA_MOST_SAVE_OPTIONS + 1]);

/* Returns whether the pixels are a decoded .cube file. */
bool umbra_is_color_table(const umbra_pixels *pixels);

static inline size_t umbra_row_bytes(const umbra_pixels *pixels)
{
    return pixels->width * umbra_format_pixel_bytes(pixels->format);
}

static inline uint8_t *umbra_row(const umbra_pixels *pixels, size_t y)
{
    return (uint8_t *)pixels->data + y * umbra_row_bytes(pixels);
}

static inline umbra_pixels umbra_rows_of(const umbra_pixels *pixels, uint32_t top, uint32_t count)
{
    return (umbra_pixels){pixels->width, count, pixels->format, umbra_row(pixels, top)};
}

/* Allocates `pixels->data`, which the caller frees with free(). */
umbra_status umbra_pixels_allocate(umbra_pixels *pixels);

#endif
