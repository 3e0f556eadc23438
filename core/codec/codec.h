/* Each kind of file is one descriptor, listed in codecs.c. Errors give the cause; the caller adds
 * the path. */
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

/* One of `choices`, else a whole number from `min` to `max`, else a boolean. */
typedef struct umbra_codec_option {
    const char *name;
    int usual, min, max;
    const char *const *choices;
    bool takes_boolean; /* as 0 or 1, beside its numbers */
} umbra_codec_option;

typedef struct umbra_codec {
    const char *name;
    const char *const *extensions;
    /* Fails, saying what to install, unless its library is there. It may be NULL. */
    umbra_status (*load_library)(void);
    /* Fails, saying what to install, if its library is there but has no encoder. It may be NULL. */
    umbra_status (*find_encoder)(void);
    const void *details; /* for functions that serve several codecs */

    /* How its files open, in hex, where "??" is any byte. A kind with no such mark has a guess. */
    const char *const *signatures;
    bool (*guess)(const uint8_t *head, size_t length);
    bool is_hardened, shrinks;
    umbra_status (*open)(umbra_decoder *file); /* reads the header; NULL if it is only known */
    umbra_status (*read)(umbra_decoder *file, const umbra_pixels *rows); /* the next, as stored */
    void (*close)(umbra_decoder *file); /* all but `state` itself; may be NULL */

    umbra_status (*write)(umbra_encoder *file); /* or NULL */
    uint8_t depths[UMBRA_MOST_DEPTHS]; /* of a sample, rising; none if there is no choice */
    uint8_t float_depth;               /* the least of them that holds floats, or 0 */
    bool has_alpha, has_metadata, has_profile, animates;
    bool has_palette;        /* it takes `colors` */
    bool has_bilevel;        /* it takes a depth of 1, beside `depths` */
    bool holds_hdr;          /* it can say that its signal is PQ or HLG */
    bool is_linear;          /* its colour is linear light, by definition */
    bool has_fixed_channels; /* they follow the source, however grey or opaque the pixels are */
    umbra_codec_option options[UMBRA_MOST_CODEC_OPTIONS];
} umbra_codec;

extern const umbra_codec umbra_png, umbra_jpeg, umbra_webp, umbra_avif, umbra_heic, umbra_jxl,
    umbra_tiff, umbra_gif, umbra_exr, umbra_hdr, umbra_bmp, umbra_tga, umbra_psd, umbra_pnm,
    umbra_cube, umbra_ktx2, umbra_dds, umbra_svg;

/* Both load its library. `head` is the start of a file. */
umbra_status umbra_codec_of_file(const uint8_t *head, size_t length, bool is_untrusted,
                                 const umbra_codec **out);
umbra_status umbra_codec_of_type(const char *type, const umbra_codec **out);

/* All the names that saving takes, in order, and then NULL. */
enum { UMBRA_MOST_SAVE_OPTIONS = UMBRA_MOST_CODEC_OPTIONS + 8 };
void umbra_codec_list_options(const umbra_codec *codec,
                              const char *names[UMBRA_MOST_SAVE_OPTIONS + 1]);

/* Whether the pixels are what a .cube file decodes to. */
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

/* Sets `pixels->data`, for free(). */
umbra_status umbra_pixels_allocate(umbra_pixels *pixels);

#endif
