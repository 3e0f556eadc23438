/* The fonts of the `text` kernel. In a build without text support, these calls fail with
 * UMBRA_ERROR_UNSUPPORTED and say what to install. */
#ifndef UMBRA_FONTS_H
#define UMBRA_FONTS_H

#include "umbra/args.h"

/* Adds a TrueType, OpenType or WOFF font, which the argument `font = name` then selects. The bytes
 * are copied. The first font that is added becomes the default, and all added fonts are fallbacks
 * for characters that another font lacks. */
UMBRA_API umbra_status umbra_context_add_font(umbra_context *context, const char *name,
                                              const void *bytes, size_t length);

#define UMBRA_FONT_NAME_BYTES 48

/* Like umbra_context_add_font, but the font is neither a default nor a fallback. This call writes a
 * name into `name`, and the font is used only where the argument `font` has that name. Opening
 * equal bytes again shares one copy, which the context keeps until it is closed. */
UMBRA_API umbra_status umbra_context_open_font(umbra_context *context, const void *bytes,
                                               size_t length, char name[UMBRA_FONT_NAME_BYTES]);

/* From now on the context uses only the fonts from umbra_context_add_font, and no font files or
 * system fonts. The context of a restricted script is sealed. This call works in every build. */
UMBRA_API umbra_status umbra_context_seal_fonts(umbra_context *context);

/* The dimensions of a text. All lengths are in pixels. */
typedef struct umbra_text_metrics {
    size_t struct_size;
    double width;           /* of the widest line */
    double height;          /* from the first line's ascent to the last line's descent */
    double ascent, descent; /* of one line, measured from its baseline */
    double line_height;
    double ink[4]; /* left, top, right and bottom of what is drawn; zeros if nothing is */
    uint32_t lines;
} umbra_text_metrics;

/* Measures a text without drawing it. It takes the arguments of the `text` kernel. */
UMBRA_API umbra_status umbra_text_measure(umbra_context *context, const umbra_arg *args,
                                          size_t count, umbra_text_metrics *out);

#endif
