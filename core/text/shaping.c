#include "text/shaping.h"

#include "text/find.h"
#include "text/unicode.h"

typedef struct text_run {
    size_t first, end;
    umbra_character_traits traits;
} text_run;

typedef UMBRA_ARRAY(text_run) text_runs;

static umbra_status find_levels(const umbra_typesetter *setter, umbra_paragraph *paragraph)
{
    FriBidiStrIndex length = (FriBidiStrIndex)paragraph->length;
    FriBidiParType direction = FRIBIDI_PAR_ON;
    FriBidiCharType *types = calloc(paragraph->length + 1, sizeof *types);
    FriBidiBracketType *brackets = calloc(paragraph->length + 1, sizeof *brackets);
    FriBidiLevel *levels = calloc(paragraph->length + 1, sizeof *levels);
    bool is_found = types && brackets && levels;
    if (is_found && length) {
        setter->fribidi_get_bidi_types(paragraph->characters, length, types);
        setter->fribidi_get_bracket_types(paragraph->characters, length, types, brackets);
        is_found = setter->fribidi_get_par_embedding_levels_ex(types, brackets, length, &direction,
                                                               levels);
    }
    for (size_t i = 0; is_found && i < paragraph->length; i++)
        paragraph->traits[i].level = levels[i];
    paragraph->is_right_to_left = FRIBIDI_IS_RTL(direction);
    free(types);
    free(brackets);
    free(levels);
    return is_found ? UMBRA_OK : UMBRA_NO_MEMORY();
}

/* Digits, punctuation and marks take the script of the text before them, or at the paragraph's
 * start that of the text after them. */
static void find_scripts(const umbra_typesetter *setter, umbra_paragraph *paragraph)
{
    hb_script_t last = HB_SCRIPT_COMMON;
    for (size_t i = 0; i < paragraph->length; i++) {
        hb_script_t script = setter->hb_unicode_script(setter->hb_unicode_funcs_get_default(),
                                                       paragraph->characters[i]);
        if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED ||
            script == HB_SCRIPT_UNKNOWN)
            script = last;
        for (size_t earlier = 0; last == HB_SCRIPT_COMMON && script != last && earlier < i;
             earlier++)
            paragraph->traits[earlier].script = script;
        paragraph->traits[i].script = last = script;
    }
}

/* A combining mark uses its letter's font if that font has it, and an invisible character always
 * does. If no font has a character, shaping may still compose it from others. */
static umbra_status choose_font(umbra_typesetter *setter, umbra_font_list *fonts,
                                uint32_t character, const umbra_font *last, const umbra_font **out)
{
    hb_unicode_general_category_t category =
        setter->hb_unicode_general_category(setter->hb_unicode_funcs_get_default(), character);
    bool is_selector = (character >= 0xfe00 && character <= 0xfe0f) ||
                       (character >= 0xe0100 && character <= 0xe01ef);
    bool is_mark = category >= HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK &&
                   category <= HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK;
    /* A soft hyphen needs a font that has a hyphen, in case a line ends there. */
    if (character == UMBRA_SOFT_HYPHEN) {
        character = '-';
        is_mark = true;
    }
    *out = last;
    if (is_selector || (category == HB_UNICODE_GENERAL_CATEGORY_FORMAT && character >= 0x2000) ||
        (is_mark && umbra_font_has(setter, last, character)))
        return UMBRA_OK;
    for (size_t i = 0; i < fonts->count; i++)
        if (umbra_font_has(setter, *out = fonts->items[i], character))
            return UMBRA_OK;
    umbra_font *found;
    UMBRA_TRY(umbra_font_with(setter, character, &found));
    *out = found ? found : last;
    return found ? UMBRA_PUSH(*fonts, found) : UMBRA_OK;
}

umbra_status umbra_analyse(umbra_typesetter *setter, umbra_font_list *fonts,
                           umbra_paragraph *paragraph)
{
    umbra_character_traits *traits = calloc(paragraph->length + 1, sizeof *traits);
    if (!(paragraph->traits = traits))
        return UMBRA_NO_MEMORY();
    UMBRA_TRY(find_levels(setter, paragraph));
    find_scripts(setter, paragraph);
    for (size_t i = 0; i < paragraph->length; i++)
        UMBRA_TRY(choose_font(setter, fonts, paragraph->characters[i],
                              i ? traits[i - 1].font : fonts->items[0], &traits[i].font));
    return UMBRA_OK;
}

static umbra_status list_runs(const umbra_paragraph *paragraph, size_t first, size_t end,
                              text_runs *out)
{
    for (size_t i = first; i < end; i++) {
        const umbra_character_traits *own = &paragraph->traits[i];
        if (i == first || own->font != own[-1].font || own->script != own[-1].script ||
            own->level != own[-1].level)
            UMBRA_TRY(UMBRA_PUSH(*out, (text_run){i, i, *own}));
        out->items[out->count - 1].end++;
    }
    return UMBRA_OK;
}

/* Rule L2 of Unicode's bidirectional algorithm: from the highest level down, each sequence at that
 * level or above is reversed. */
static void order_from_left(text_run *all, size_t count)
{
    FriBidiLevel highest = 0;
    for (size_t i = 0; i < count; i++)
        if (all[i].traits.level > highest)
            highest = all[i].traits.level;
    for (FriBidiLevel level = highest; level > 0; level--) {
        for (size_t first = 0, end = 0; first < count; first = ++end) {
            while (end < count && all[end].traits.level >= level)
                end++;
            for (size_t left = first, right = end; left + 1 < right; left++, right--) {
                text_run swapped = all[left];
                all[left] = all[right - 1];
                all[right - 1] = swapped;
            }
        }
    }
}

/* The whole `line` is passed as context, so that letters can join across runs. */
static umbra_status shape_run(const umbra_typesetter *setter, const uint32_t *characters,
                              text_run line, text_run part, umbra_glyphs *out, double *x)
{
    const umbra_font *font = part.traits.font;
    hb_buffer_t *buffer = setter->buffer;
    setter->hb_buffer_clear_contents(buffer);
    setter->hb_buffer_add_utf32(buffer, characters + line.first, (int)(line.end - line.first),
                                (unsigned)(part.first - line.first), (int)(part.end - part.first));
    setter->hb_buffer_set_direction(buffer,
                                    part.traits.level & 1 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    setter->hb_buffer_set_script(buffer, part.traits.script);
    setter->hb_shape(font->shaper, buffer, NULL, 0);
    if (!setter->hb_buffer_allocation_successful(buffer))
        return UMBRA_NO_MEMORY();
    unsigned count;
    const hb_glyph_info_t *glyphs = setter->hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = setter->hb_buffer_get_glyph_positions(buffer, NULL);
    double em = font->face->units_per_EM;
    for (unsigned i = 0; i < count; i++) {
        size_t index = line.first + glyphs[i].cluster, missing = index;
        while (!glyphs[i].codepoint && missing + 1 < part.end &&
               umbra_font_has(setter, font, characters[missing]))
            missing++;
        if (!glyphs[i].codepoint)
            return UMBRA_BAD_ARGUMENT("no font has an outline for U+%04X", characters[missing]);
        umbra_point at = {*x + places[i].x_offset / em, -places[i].y_offset / em};
        UMBRA_TRY(UMBRA_PUSH(*out, (umbra_glyph){font, glyphs[i].codepoint, (uint32_t)index, at,
                                                 places[i].x_advance / em}));
        *x += places[i].x_advance / em;
    }
    return UMBRA_OK;
}

umbra_status umbra_shape_line(umbra_typesetter *setter, const umbra_paragraph *paragraph,
                              size_t first, size_t end, umbra_glyphs *out, double *width)
{
    text_runs all = {0};
    umbra_status status = list_runs(paragraph, first, end, &all);
    order_from_left(all.items, all.count);
    *width = 0;
    for (size_t i = 0; status == UMBRA_OK && i < all.count; i++)
        status = shape_run(setter, paragraph->characters, (text_run){.first = first, .end = end},
                           all.items[i], out, width);
    free(all.items);
    return status;
}
