/* Turning a paragraph's characters into glyphs, after finding their directions, scripts and
 * fonts. */
#ifndef UMBRA_TEXT_SHAPING_H
#define UMBRA_TEXT_SHAPING_H

#include "text/typesetter.h"

typedef struct umbra_glyph {
    const umbra_font *font;
    uint32_t id;
    uint32_t character; /* the index in the paragraph of the first character that it shows */
    umbra_point at;
    double advance;
} umbra_glyph;

typedef UMBRA_ARRAY(umbra_glyph) umbra_glyphs;
typedef UMBRA_ARRAY(umbra_font *) umbra_font_list;

/* Neighbouring characters with equal traits are shaped together. */
typedef struct umbra_character_traits {
    const umbra_font *font;
    hb_script_t script;
    FriBidiLevel level; /* the bidi embedding level, which is odd for right-to-left text */
} umbra_character_traits;

typedef struct umbra_paragraph {
    uint32_t *characters;
    size_t length;
    umbra_character_traits *traits; /* the caller frees this */
    bool is_right_to_left;
} umbra_paragraph;

/* Fills in the paragraph's traits and direction. Any fallback fonts that it uses are appended to
 * `fonts`. */
umbra_status umbra_analyse(umbra_typesetter *setter, umbra_font_list *fonts,
                           umbra_paragraph *paragraph);

/* Appends the glyphs of a line from left to right, on a baseline that starts at the origin. */
umbra_status umbra_shape_line(umbra_typesetter *setter, const umbra_paragraph *paragraph,
                              size_t first, size_t end, umbra_glyphs *out, double *width);

#endif
