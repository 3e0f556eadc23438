#include "text/find.h"

#include <stdio.h>
#include <string.h>

enum { MOST_FONT_BYTES = 256 << 20, MOST_NAME_BYTES = 256 };

static const char *const generic_families[] = {
    "sans-serif", "sans", "serif", "monospace", "mono", "cursive", "fantasy", "system-ui", NULL};
static const char *const extensions[] = {".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2", NULL};

static bool is_among(const umbra_typesetter *setter, const char *word, const char *const *words)
{
    while (*words &&
           setter->FcStrCmpIgnoreCase((const FcChar8 *)word, (const FcChar8 *)*words) != 0)
        words++;
    return *words;
}

static umbra_status open_file(umbra_typesetter *setter, const umbra_reader *reader,
                              const char *path, int index, uint32_t *out)
{
    for (*out = 0; *out < setter->fonts.count; ++*out) {
        const umbra_font *font = setter->fonts.items[*out];
        if (!font->is_added && font->index == index && strcmp(font->name, path) == 0)
            return UMBRA_OK;
    }
    umbra_text file = {0};
    umbra_status status = reader->read(reader->user, path, MOST_FONT_BYTES, &file);
    if (status == UMBRA_OK)
        status = umbra_font_open(setter, path, index, file, out);
    else
        umbra_text_free(&file);
    return umbra_about(path, status);
}

static umbra_status read_from_memory(void *user, const char *path, size_t max_bytes,
                                     umbra_text *out)
{
    (void)path;
    const umbra_text *file = user;
    if (file->length > max_bytes)
        return UMBRA_UNSUPPORTED("larger than the limit of %zu MiB", max_bytes >> 20);
    umbra_text_add(out, file->bytes, file->length);
    return umbra_text_status(out);
}

umbra_status umbra_fonts_open_bytes(umbra_fonts *fonts, const char *path, const void *bytes,
                                    size_t length)
{
    umbra_typesetter *setter;
    umbra_text file = {.bytes = (char *)bytes, .length = length};
    UMBRA_TRY(umbra_typesetter_of(fonts, &setter));
    return open_file(setter, &(umbra_reader){read_from_memory, &file}, path, 0, &(uint32_t){0});
}

static umbra_status load_system(umbra_typesetter *setter)
{
    if (!setter->system)
        setter->system = setter->FcInitLoadConfigAndFonts();
    return setter->system ? UMBRA_OK : UMBRA_NO_MEMORY();
}

/* Opens the system's best match for `pattern`, and frees the pattern. `*out` is UINT32_MAX if the
 * system has no fonts. */
static umbra_status open_best(umbra_typesetter *setter, FcPattern *pattern, uint32_t *out)
{
    FcResult result;
    FcChar8 *path;
    int index = 0;
    setter->FcPatternAddBool(pattern, FC_SCALABLE, FcTrue);
    setter->FcPatternAddBool(pattern, FC_COLOR, FcFalse);
    setter->FcConfigSubstitute(setter->system, pattern, FcMatchPattern);
    setter->FcDefaultSubstitute(pattern);
    FcPattern *best = setter->FcFontMatch(setter->system, pattern, &result);
    setter->FcPatternDestroy(pattern);
    *out = UINT32_MAX;
    if (!best)
        return UMBRA_OK;
    setter->FcPatternGetInteger(best, FC_INDEX, 0, &index);
    const umbra_fonts *fonts = setter->owner;
    const umbra_reader *reader = fonts->system_reader.read ? &fonts->system_reader : fonts->reader;
    umbra_status status = setter->FcPatternGetString(best, FC_FILE, 0, &path) == FcResultMatch
                              ? open_file(setter, reader, (const char *)path, index, out)
                              : UMBRA_OK;
    setter->FcPatternDestroy(best);
    return status;
}

/* Looks for an installed font whose `property` is `name`, and adds its family and style to the
 * pattern. Returns false if there is none, in which case FcFontMatch would silently give some other
 * font. */
static bool add_installed(const umbra_typesetter *setter, const char *property, const char *name,
                          bool adds_style, FcPattern *pattern)
{
    FcPattern *wanted = setter->FcNameParse((const FcChar8 *)"");
    FcObjectSet *properties = setter->FcObjectSetBuild(FC_FAMILY, FC_STYLE, NULL);
    FcFontSet *found = wanted && setter->FcPatternAddString(wanted, property, (const FcChar8 *)name)
                           ? setter->FcFontList(setter->system, wanted, properties)
                           : NULL;
    FcChar8 *family = (FcChar8 *)name, *style;
    bool is_installed = found && found->nfont;
    if (is_installed && adds_style &&
        setter->FcPatternGetString(found->fonts[0], FC_STYLE, 0, &style) == FcResultMatch) {
        setter->FcPatternAddString(pattern, FC_STYLE, style);
        setter->FcPatternGetString(found->fonts[0], FC_FAMILY, 0, &family);
    }
    if (is_installed)
        setter->FcPatternAddString(pattern, FC_FAMILY, family);
    if (found)
        setter->FcFontSetDestroy(found);
    if (properties)
        setter->FcObjectSetDestroy(properties);
    if (wanted)
        setter->FcPatternDestroy(wanted);
    return is_installed;
}

/* fontconfig silently ignores a style that it does not know, so check each one. */
static umbra_status check_styles(const umbra_typesetter *setter, const char *styles)
{
    for (size_t length; *styles; styles += 1 + length) {
        char word[MOST_NAME_BYTES];
        length = strcspn(styles + 1, ":");
        snprintf(word, sizeof word, "%.*s", (int)UMBRA_MIN(length, sizeof word - 1), styles + 1);
        if (!strchr(word, '=') && !setter->FcNameGetConstant((const FcChar8 *)word))
            return UMBRA_BAD_ARGUMENT(
                "'%.80s' is not a font style, such as bold, light, italic or condensed", word);
    }
    return UMBRA_OK;
}

/* `name` is like "DejaVu Sans", "DejaVu Sans:bold:italic" or "DejaVu Sans Bold". */
static umbra_status open_family(umbra_typesetter *setter, const char *name, uint32_t *out)
{
    char family[MOST_NAME_BYTES];
    size_t length = strcspn(name, ":");
    snprintf(family, sizeof family, "%.*s", (int)UMBRA_MIN(length, sizeof family - 1), name);
    UMBRA_TRY(check_styles(setter, name + length));
    UMBRA_TRY(load_system(setter));
    FcPattern *pattern = setter->FcNameParse((const FcChar8 *)name + length);
    if (!pattern)
        return UMBRA_BAD_ARGUMENT("'%.80s' is not a style that fontconfig can read", name + length);
    if (is_among(setter, family, generic_families)) {
        setter->FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)family);
    } else if (!add_installed(setter, FC_FAMILY, family, false, pattern) &&
               !add_installed(setter, FC_FULLNAME, family, true, pattern)) {
        setter->FcPatternDestroy(pattern);
        return UMBRA_FAIL(UMBRA_ERROR_FILE,
                          "no font called '%.80s' is installed (`fc-list : family` lists them)",
                          family);
    }
    UMBRA_TRY(open_best(setter, pattern, out));
    return *out != UINT32_MAX
               ? UMBRA_OK
               : UMBRA_FAIL(UMBRA_ERROR_FILE, "the system has no fonts: install some (Debian: "
                                              "fonts-dejavu-core), or name a font's file");
}

static umbra_status open_named(umbra_typesetter *setter, const char *name, uint32_t *out)
{
    const char *extension = strrchr(name, '.');
    if (strpbrk(name, "/\\") || (extension && is_among(setter, extension, extensions)))
        return open_file(setter, setter->owner->reader, name, 0, out);
    umbra_hash digest = {0};
    umbra_hash_add(&digest, name, strlen(name));
    if (umbra_index_find(&setter->matches, (umbra_key){digest.low, digest.high}, out))
        return UMBRA_OK;
    UMBRA_TRY(open_family(setter, name, out));
    return umbra_index_set(&setter->matches, (umbra_key){digest.low, digest.high}, *out);
}

umbra_status umbra_font_named(umbra_typesetter *setter, const char *name, umbra_font **out)
{
    for (size_t i = 0; i < setter->fonts.count; i++) {
        *out = setter->fonts.items[i];
        if ((*out)->is_added && (!name || strcmp((*out)->name, name) == 0))
            return UMBRA_OK;
    }
    if (setter->owner->is_sealed)
        return name
                   ? UMBRA_FAIL(UMBRA_ERROR_FILE, "the host has added no font called '%.80s'", name)
                   : UMBRA_FAIL(UMBRA_ERROR_FILE, "the host has added no font");
    uint32_t number;
    UMBRA_TRY(open_named(setter, name ? name : "sans-serif", &number));
    *out = setter->fonts.items[number];
    return UMBRA_OK;
}

static umbra_status open_with(umbra_typesetter *setter, uint32_t character, uint32_t *out)
{
    UMBRA_TRY(load_system(setter));
    FcPattern *pattern = setter->FcNameParse((const FcChar8 *)"sans");
    if (!pattern)
        return UMBRA_NO_MEMORY();
    FcCharSet *wanted = setter->FcCharSetCreate();
    setter->FcCharSetAddChar(wanted, character);
    setter->FcPatternAddCharSet(pattern, FC_CHARSET, wanted);
    setter->FcCharSetDestroy(wanted);
    /* A fallback font that cannot be read counts as not having the character. */
    umbra_status status = open_best(setter, pattern, out);
    if (status == UMBRA_ERROR_MEMORY)
        return status;
    *out = status == UMBRA_OK ? *out : UINT32_MAX;
    return umbra_index_set(&setter->matches, (umbra_key){character, 0}, *out);
}

umbra_status umbra_font_with(umbra_typesetter *setter, uint32_t character, umbra_font **out)
{
    for (size_t i = 0; i < setter->fonts.count; i++) {
        *out = setter->fonts.items[i];
        if ((*out)->is_added && umbra_font_has(setter, *out, character))
            return UMBRA_OK;
    }
    uint32_t number = UINT32_MAX;
    if (!setter->owner->is_sealed &&
        !umbra_index_find(&setter->matches, (umbra_key){character, 0}, &number))
        UMBRA_TRY(open_with(setter, character, &number));
    bool is_found =
        number != UINT32_MAX && umbra_font_has(setter, setter->fonts.items[number], character);
    *out = is_found ? setter->fonts.items[number] : NULL;
    return UMBRA_OK;
}
