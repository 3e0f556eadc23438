/* The fonts of the `text` kernel. These fail with UMBRA_ERROR_UNSUPPORTED, and say what to install,
 * where umbra has no text. */
#ifndef UMBRA_FONTS_H
#define UMBRA_FONTS_H

#include "umbra/args.h"

/* Copies the bytes of a TrueType, OpenType or WOFF file, which `font = name` then means. The first
 * that is added becomes the default, and all are tried for a character that a font lacks. */
UMBRA_API umbra_status umbra_context_add_font(umbra_context *context, const char *name,
                                              const void *bytes, size_t length);

#define UMBRA_FONT_NAME_BYTES 48

/* Copies the bytes of such a file too, but the font is used only where `font` names it, by the name
 * that this writes. The context keeps one copy of equal bytes, until it is closed. */
UMBRA_API umbra_status umbra_context_open_font(umbra_context *context, const void *bytes,
                                               size_t length, char name[UMBRA_FONT_NAME_BYTES]);

/* From now on the context uses only fonts that are added to it: no file, and none of the system's.
 * That of a restricted script is sealed. It works in every build. */
UMBRA_API umbra_status umbra_context_seal_fonts(umbra_context *context);

/* All in pixels. */
typedef struct umbra_text_metrics {
    size_t struct_size;
    double width;           /* of the widest line */
    double height;          /* from the first line's ascent to the last one's descent */
    double ascent, descent; /* of a line, from its baseline */
    double line_height;
    double ink[4]; /* left, top, right and bottom of what is drawn; zeros if nothing is */
    uint32_t lines;
} umbra_text_metrics;

/* Takes the arguments of the `text` kernel. */
UMBRA_API umbra_status umbra_text_measure(umbra_context *context, const umbra_arg *args,
                                          size_t count, umbra_text_metrics *out);

#endif
