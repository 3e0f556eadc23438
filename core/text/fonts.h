/* Text layout. This is an optional part: without it, absent.c replaces the rest of this folder.
 * With it, the libraries are loaded only when a context first needs a font. */
#ifndef UMBRA_TEXT_FONTS_H
#define UMBRA_TEXT_FONTS_H

#include "base/cache.h"
#include "outline/outline.h"
#include "shader/unit.h"

#define UMBRA_TEXT_PACKAGES "FreeType, HarfBuzz, fontconfig and FriBidi"

enum { UMBRA_MOST_NAMED_FONTS = 16, UMBRA_MOST_TEXT_BYTES = 1 << 20 };

/* A context's fonts. */
typedef struct umbra_fonts {
    const umbra_reader *reader;
    umbra_reader system_reader; /* reads the system's fonts; zeros if `reader` reads those too */
    umbra_cache *outlines;
    bool is_sealed;                      /* only the fonts that the host added may be used */
    struct umbra_typesetter *typesetter; /* NULL until it is needed */
} umbra_fonts;

/* In the order of the choices of the `text` kernel's `align`. */
typedef enum umbra_align {
    UMBRA_ALIGN_START,
    UMBRA_ALIGN_LEFT,
    UMBRA_ALIGN_CENTER,
    UMBRA_ALIGN_RIGHT
} umbra_align;

/* Lengths are in ems, here and in the structs below. */
typedef struct umbra_text_style {
    const char *fonts[UMBRA_MOST_NAMED_FONTS];
    size_t font_count;
    umbra_align align;
    double width;       /* 0 for no wrapping */
    double line_height; /* negative for the font's own */
} umbra_text_style;

/* The outline of one glyph, or of several that touch, and where it is drawn. */
typedef struct umbra_stamp {
    umbra_outline *outline;
    umbra_point at;
} umbra_stamp;

/* A text that has been laid out. The origin is the top left corner of its box. */
typedef struct umbra_typeset {
    UMBRA_ARRAY(umbra_stamp) stamps;
    umbra_point size;
    double widest_line, ascent, descent, line_height;
    uint32_t lines;
} umbra_typeset;

/* `*out` is borrowed until the next call. */
umbra_status umbra_fonts_lay_out(umbra_fonts *fonts, const char *text,
                                 const umbra_text_style *style, const umbra_typeset **out);

/* Adds a font. It copies the bytes of the font's file. */
umbra_status umbra_fonts_add(umbra_fonts *fonts, const char *name, const void *bytes,
                             size_t length);

/* Copies the bytes of a font file, and uses them wherever a style names `path`. Unlike an added
 * font, it is never a default or a fallback. */
umbra_status umbra_fonts_open_bytes(umbra_fonts *fonts, const char *path, const void *bytes,
                                    size_t length);
void umbra_fonts_free(umbra_fonts *fonts);

#endif
