/* The libraries that text needs, and the fonts and layouts that a context caches. */
#ifndef UMBRA_TEXT_TYPESETTER_H
#define UMBRA_TEXT_TYPESETTER_H

#include "base/index.h"
#include "text/fonts.h"

#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <fribidi.h>
#include <hb-ft.h>

/* clang-format off */
#define UMBRA_FREETYPE_FUNCTIONS(F) \
    F(FT_Done_FreeType) F(FT_Done_Face) F(FT_Get_Char_Index) F(FT_Init_FreeType) F(FT_Load_Glyph) \
    F(FT_New_Memory_Face) F(FT_Outline_Decompose)
#define UMBRA_HARFBUZZ_FUNCTIONS(F) \
    F(hb_buffer_add_utf32) F(hb_buffer_allocation_successful) F(hb_buffer_clear_contents) \
    F(hb_buffer_create) F(hb_buffer_destroy) F(hb_buffer_get_glyph_infos) \
    F(hb_buffer_get_glyph_positions) F(hb_buffer_set_direction) F(hb_buffer_set_script) \
    F(hb_face_destroy) F(hb_font_create) F(hb_font_destroy) F(hb_font_get_extents_for_direction) \
    F(hb_ft_face_create) F(hb_shape) F(hb_unicode_funcs_get_default) \
    F(hb_unicode_general_category) F(hb_unicode_script)
#define UMBRA_FONTCONFIG_FUNCTIONS(F) \
    F(FcCharSetAddChar) F(FcCharSetCreate) F(FcCharSetDestroy) F(FcConfigDestroy) \
    F(FcConfigSubstitute) F(FcDefaultSubstitute) F(FcFontMatch) F(FcInitLoadConfigAndFonts) \
    F(FcNameParse) F(FcPatternAddBool) F(FcPatternAddCharSet) F(FcPatternAddString) \
    F(FcPatternDestroy) F(FcPatternGetInteger) F(FcPatternGetString) F(FcFontList) \
    F(FcFontSetDestroy) F(FcObjectSetBuild) F(FcObjectSetDestroy) F(FcStrCmpIgnoreCase) \
    F(FcNameGetConstant)
#define UMBRA_FRIBIDI_FUNCTIONS(F) \
    F(fribidi_get_bidi_types) F(fribidi_get_bracket_types) F(fribidi_get_par_embedding_levels_ex)
/* clang-format on */

typedef struct umbra_font {
    char *name; /* its path, or the name that the host gave it */
    int index;  /* the index of the face in its file */
    bool is_added;
    umbra_text file;
    FT_Face face;
    hb_font_t *shaper;
} umbra_font;

typedef struct umbra_typesetter {
#define UMBRA_DECLARE(name) __typeof__(name) *(name);
    UMBRA_FREETYPE_FUNCTIONS(UMBRA_DECLARE)
    UMBRA_HARFBUZZ_FUNCTIONS(UMBRA_DECLARE)
    UMBRA_FONTCONFIG_FUNCTIONS(UMBRA_DECLARE)
    UMBRA_FRIBIDI_FUNCTIONS(UMBRA_DECLARE)
#undef UMBRA_DECLARE

    const umbra_fonts *owner;
    FT_Library freetype;
    hb_buffer_t *buffer;
    FcConfig *system; /* NULL until a family is asked for */
    UMBRA_ARRAY(umbra_font *) fonts;
    umbra_index matches; /* maps a family name's hash, or a character, to an index in `fonts` */
    uint32_t added;      /* how many fonts the host has added */
    umbra_cache layouts;
} umbra_typesetter;

/* Gives the context's typesetter. The first call loads the libraries. */
umbra_status umbra_typesetter_of(umbra_fonts *fonts, umbra_typesetter **out);

/* Takes ownership of `file`, even if it fails. `*out` is the font's index in `setter->fonts`. */
umbra_status umbra_font_open(umbra_typesetter *setter, const char *name, int index, umbra_text file,
                             uint32_t *out);

static inline bool umbra_font_has(const umbra_typesetter *setter, const umbra_font *font,
                                  uint32_t character)
{
    return setter->FT_Get_Char_Index(font->face, character) != 0;
}

void umbra_typeset_free(void *typeset);

#endif
