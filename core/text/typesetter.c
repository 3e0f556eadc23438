#include "text/typesetter.h"

#include "base/os.h"

#include <string.h>

enum { MOST_LAYOUT_BYTES = 32 << 20 };

#define SYMBOL(library, name) {library, #name, offsetof(umbra_typesetter, name)},
#define IN_FREETYPE(name) SYMBOL(UMBRA_LIBRARY("freetype", "6"), name)
#define IN_HARFBUZZ(name) SYMBOL(UMBRA_LIBRARY("harfbuzz", "0"), name)
#define IN_FONTCONFIG(name) SYMBOL(UMBRA_LIBRARY("fontconfig", "1"), name)
#define IN_FRIBIDI(name) SYMBOL(UMBRA_LIBRARY("fribidi", "0"), name)

static const struct {
    const char *library, *name;
    size_t offset;
} symbols[] = {UMBRA_FREETYPE_FUNCTIONS(IN_FREETYPE) UMBRA_HARFBUZZ_FUNCTIONS(IN_HARFBUZZ)
                   UMBRA_FONTCONFIG_FUNCTIONS(IN_FONTCONFIG) UMBRA_FRIBIDI_FUNCTIONS(IN_FRIBIDI)};

static umbra_status load_libraries(umbra_typesetter *setter)
{
    for (size_t i = 0; i < UMBRA_COUNT(symbols); i++) {
        void *function = umbra_find_symbol(symbols[i].library, symbols[i].name);
        if (!function)
            return UMBRA_UNSUPPORTED("%s is missing or too old: install " UMBRA_TEXT_PACKAGES
                                     " (Debian: libfreetype6 libharfbuzz0b libfontconfig1 "
                                     "libfribidi0)",
                                     symbols[i].library);
        memcpy((char *)setter + symbols[i].offset, (const void *)&function, sizeof function);
    }
    return setter->FT_Init_FreeType(&setter->freetype) ? UMBRA_NO_MEMORY() : UMBRA_OK;
}

umbra_status umbra_typesetter_of(umbra_fonts *fonts, umbra_typesetter **out)
{
    if ((*out = fonts->typesetter))
        return UMBRA_OK;
    umbra_typesetter *setter = calloc(1, sizeof *setter);
    umbra_status status = setter ? load_libraries(setter) : UMBRA_NO_MEMORY();
    if (status != UMBRA_OK) {
        free(setter);
        return status;
    }
    setter->owner = fonts;
    setter->buffer = setter->hb_buffer_create();
    umbra_cache_init(&setter->layouts, MOST_LAYOUT_BYTES, umbra_typeset_free);
    *out = fonts->typesetter = setter;
    return UMBRA_OK;
}

static void close_font(const umbra_typesetter *setter, umbra_font *font)
{
    setter->hb_font_destroy(font->shaper);
    setter->FT_Done_Face(font->face);
    umbra_text_free(&font->file);
    free(font->name);
    free(font);
}

static umbra_status read_face(umbra_typesetter *setter, umbra_font *font)
{
    if (!font->name || font->file.failed)
        return UMBRA_NO_MEMORY();
    FT_Error error = setter->FT_New_Memory_Face(
        setter->freetype, (const FT_Byte *)umbra_text_string(&font->file),
        (FT_Long)font->file.length, font->index, &font->face);
    if (error)
        return UMBRA_FAIL(UMBRA_ERROR_FILE, "it is not a font, or is damaged (FreeType's error %d)",
                          error);
    if (!FT_IS_SCALABLE(font->face) || !FT_IS_SFNT(font->face))
        return UMBRA_FAIL(
            UMBRA_ERROR_FILE,
            "it has no TrueType or OpenType outlines: it is another kind of font, or is damaged");
    hb_face_t *face = setter->hb_ft_face_create(font->face, NULL);
    font->shaper = setter->hb_font_create(face);
    setter->hb_face_destroy(face);
    return UMBRA_PUSH(setter->fonts, font);
}

umbra_status umbra_font_open(umbra_typesetter *setter, const char *name, int index, umbra_text file,
                             uint32_t *out)
{
    umbra_font *font = calloc(1, sizeof *font);
    if (!font) {
        umbra_text_free(&file);
        return UMBRA_NO_MEMORY();
    }
    *font = (umbra_font){.name = strdup(name), .index = index, .file = file};
    *out = (uint32_t)setter->fonts.count;
    umbra_status status = read_face(setter, font);
    if (status != UMBRA_OK)
        close_font(setter, font);
    return status;
}

umbra_status umbra_fonts_add(umbra_fonts *fonts, const char *name, const void *bytes, size_t length)
{
    umbra_typesetter *setter;
    umbra_text file = {0};
    uint32_t number;
    UMBRA_TRY(umbra_typesetter_of(fonts, &setter));
    for (size_t i = 0; i < setter->fonts.count; i++)
        if (setter->fonts.items[i]->is_added && strcmp(setter->fonts.items[i]->name, name) == 0)
            return UMBRA_BAD_ARGUMENT("a font of that name has been added already");
    umbra_text_add(&file, bytes, length);
    UMBRA_TRY(umbra_font_open(setter, name, 0, file, &number));
    setter->fonts.items[number]->is_added = true;
    setter->added++;
    return UMBRA_OK;
}

void umbra_typeset_free(void *typeset)
{
    umbra_typeset *freed = typeset;
    for (size_t i = 0; i < freed->stamps.count; i++)
        umbra_outline_release(freed->stamps.items[i].outline);
    free(freed->stamps.items);
    free(freed);
}

void umbra_fonts_free(umbra_fonts *fonts)
{
    umbra_typesetter *setter = fonts->typesetter;
    if (!setter)
        return;
    umbra_cache_clear(&setter->layouts);
    setter->hb_buffer_destroy(setter->buffer);
    for (size_t i = 0; i < setter->fonts.count; i++)
        close_font(setter, setter->fonts.items[i]);
    if (setter->system)
        setter->FcConfigDestroy(setter->system);
    setter->FT_Done_FreeType(setter->freetype);
    umbra_index_free(&setter->matches);
    UMBRA_FREE_ARRAY(setter->fonts);
    free(setter);
    fonts->typesetter = NULL;
}
