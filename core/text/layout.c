/* Breaking text into lines, and placing the lines in a box. */
#include "text/find.h"
#include "text/stamps.h"
#include "text/unicode.h"

#include <string.h>

typedef struct line {
    size_t first_glyph, glyph_count;
    double width;
    bool is_right_to_left;
} line;

typedef struct page {
    umbra_typesetter *setter;
    const umbra_text_style *style;
    umbra_characters characters;
    umbra_font_list fonts;
    umbra_glyphs glyphs;
    UMBRA_ARRAY(line) lines;
} page;

static umbra_status add_line(page *in, const umbra_paragraph *paragraph, size_t first, size_t end)
{
    line added = {in->glyphs.count, .is_right_to_left = paragraph->is_right_to_left};
    UMBRA_TRY(umbra_shape_line(in->setter, paragraph, first, end, &in->glyphs, &added.width));
    added.glyph_count = in->glyphs.count - added.first_glyph;
    return UMBRA_PUSH(in->lines, added);
}

/* Stores each cluster's advance at the index of its first character, and NAN at the other
 * characters. */
static umbra_status measure_clusters(page *in, const umbra_paragraph *paragraph, double *advances)
{
    size_t first = in->glyphs.count;
    UMBRA_TRY(
        umbra_shape_line(in->setter, paragraph, 0, paragraph->length, &in->glyphs, &(double){0}));
    for (size_t i = 0; i < paragraph->length; i++)
        advances[i] = NAN;
    for (; in->glyphs.count > first; in->glyphs.count--) {
        const umbra_glyph *glyph = &in->glyphs.items[in->glyphs.count - 1];
        double *sum = &advances[glyph->character];
        *sum = (isnan(*sum) ? 0 : *sum) + glyph->advance;
    }
    return UMBRA_OK;
}

/* Measures the characters from `first` to `end` as if they were a line by themselves. */
static umbra_status measure_span(page *in, const umbra_paragraph *paragraph, size_t first,
                                 size_t end, double *width)
{
    size_t glyphs = in->glyphs.count;
    umbra_status status = umbra_shape_line(in->setter, paragraph, first, end, &in->glyphs, width);
    in->glyphs.count = glyphs;
    return status;
}

typedef struct line_end {
    size_t next;     /* the first character of the next line */
    bool is_in_word; /* the break is at a soft hyphen, which must be drawn */
} line_end;

/* The last cluster that has been put on a line so far. */
typedef struct cluster {
    size_t first;
    double room; /* the width that was left before it */
} cluster;

/* Sets `*best` if the line has room to end at the soft hyphen before `next`. A ligature may span
 * the soft hyphen, so the last cluster is shaped again, ending in a real hyphen. */
static umbra_status try_hyphen(page *in, const umbra_paragraph *paragraph, cluster last,
                               size_t next, line_end *best)
{
    double width;
    paragraph->characters[next - 1] = '-';
    umbra_status status = measure_span(in, paragraph, last.first, next, &width);
    paragraph->characters[next - 1] = UMBRA_SOFT_HYPHEN;
    if (status == UMBRA_OK && width <= last.room)
        *best = (line_end){next, true};
    return status;
}

/* Finds the last break at which the line fits. A word that is too long for any line is broken
 * between its clusters. */
static umbra_status find_line_end(page *in, const umbra_paragraph *paragraph,
                                  const double *advances, size_t first, line_end *out)
{
    const uint32_t *characters = paragraph->characters;
    /* The width was rounded to a float, so it may be slightly less than that of the text that it
     * was measured from. */
    double room = in->style->width * (1 + 1e-6);
    cluster last = {first, room};
    bool has_ink = false;
    *out = (line_end){0};
    for (size_t i = first; i < paragraph->length; i++) {
        bool is_space = umbra_is_breaking_space(characters[i]);
        if (has_ink && characters[i - 1] == UMBRA_SOFT_HYPHEN && !is_space)
            UMBRA_TRY(try_hyphen(in, paragraph, last, i, out));
        else if (has_ink && !isnan(advances[i]) &&
                 umbra_may_break_between(characters[i - 1], characters[i]))
            *out = (line_end){.next = i};
        if (isnan(advances[i]) || characters[i] == UMBRA_SOFT_HYPHEN)
            continue;
        last = (cluster){i, room};
        room -= advances[i];
        if (room < 0 && has_ink && !is_space) {
            out->next = out->next ? out->next : i;
            return UMBRA_OK;
        }
        has_ink |= !is_space;
    }
    *out = (line_end){.next = paragraph->length};
    return UMBRA_OK;
}

/* If a line break has split a ligature, the rest of the ligature becomes a cluster of its own. */
static umbra_status measure_remainder(page *in, const umbra_paragraph *paragraph, size_t first,
                                      double *advances)
{
    size_t end = first;
    while (end < paragraph->length && isnan(advances[end]))
        end++;
    return end > first ? measure_span(in, paragraph, first, end, &advances[first]) : UMBRA_OK;
}

static umbra_status break_lines(page *in, const umbra_paragraph *paragraph, double *advances)
{
    UMBRA_TRY(measure_clusters(in, paragraph, advances));
    line_end found;
    for (size_t first = 0; first < paragraph->length; first = found.next) {
        UMBRA_TRY(measure_remainder(in, paragraph, first, advances));
        UMBRA_TRY(find_line_end(in, paragraph, advances, first, &found));
        size_t end = found.next;
        if (found.is_in_word)
            paragraph->characters[end - 1] = '-';
        while (end > first && umbra_is_breaking_space(paragraph->characters[end - 1]))
            end--;
        UMBRA_TRY(add_line(in, paragraph, first, end));
    }
    return UMBRA_OK;
}

static umbra_status wrap(page *in, const umbra_paragraph *paragraph)
{
    double *advances = calloc(paragraph->length, sizeof *advances);
    umbra_status status = advances ? break_lines(in, paragraph, advances) : UMBRA_NO_MEMORY();
    free(advances);
    return status;
}

static umbra_status add_paragraph(page *in, size_t first, size_t end)
{
    umbra_paragraph paragraph = {in->characters.items + first, .length = end - first};
    umbra_status status = umbra_analyse(in->setter, &in->fonts, &paragraph);
    if (status == UMBRA_OK)
        status = in->style->width > 0 && paragraph.length
                     ? wrap(in, &paragraph)
                     : add_line(in, &paragraph, 0, paragraph.length);
    free(paragraph.traits);
    return status;
}

/* The lines' heights come from the first font. */
static void size_box(const page *in, umbra_typeset *out)
{
    const umbra_font *font = in->fonts.items[0];
    double em = font->face->units_per_EM;
    hb_font_extents_t extents;
    in->setter->hb_font_get_extents_for_direction(font->shaper, HB_DIRECTION_LTR, &extents);
    out->ascent = extents.ascender / em;
    out->descent = -extents.descender / em;
    out->line_height = in->style->line_height < 0
                           ? out->ascent + out->descent + extents.line_gap / em
                           : in->style->line_height;
    out->lines = (uint32_t)in->lines.count;
    for (size_t i = 0; i < in->lines.count; i++)
        out->widest_line = fmax(out->widest_line, in->lines.items[i].width);
    out->size = (umbra_point){in->style->width > 0 ? in->style->width : out->widest_line,
                              out->ascent + (out->lines - 1) * out->line_height + out->descent};
}

static umbra_status set_lines(const page *in, umbra_typeset *out)
{
    size_box(in, out);
    for (size_t i = 0; i < in->lines.count; i++) {
        const line *each = &in->lines.items[i];
        const double shares[] = {each->is_right_to_left, 0, 0.5, 1};
        umbra_point origin = {shares[in->style->align] * (out->size.x - each->width),
                              out->ascent + (double)i * out->line_height};
        if (each->glyph_count)
            UMBRA_TRY(umbra_stamp_line(in->setter, in->glyphs.items + each->first_glyph,
                                       each->glyph_count, origin, out));
    }
    return UMBRA_OK;
}

static umbra_status lay_out(page *in, const char *text, umbra_typeset *out)
{
    UMBRA_TRY(umbra_decode_utf8(text, &in->characters));
    UMBRA_TRY(UMBRA_PUSH(in->characters, '\n'));
    for (size_t i = 0; i < UMBRA_MAX(in->style->font_count, 1); i++) {
        umbra_font *font;
        UMBRA_TRY(umbra_font_named(in->setter, in->style->fonts[i], &font));
        UMBRA_TRY(UMBRA_PUSH(in->fonts, font));
    }
    for (size_t first = 0, end = 0; end < in->characters.count; end++) {
        if (in->characters.items[end] != '\n')
            continue;
        UMBRA_TRY(add_paragraph(in, first, end));
        first = end + 1;
    }
    return set_lines(in, out);
}

static umbra_hash key_of(const umbra_typesetter *setter, const char *text,
                         const umbra_text_style *style)
{
    umbra_hash key = {setter->added, setter->owner->is_sealed};
    umbra_hash_add(&key, (double[]){style->align, style->width, style->line_height},
                   sizeof(double[3]));
    umbra_hash_add(&key, text, strlen(text) + 1);
    for (size_t i = 0; i < style->font_count; i++)
        umbra_hash_add(&key, style->fonts[i], strlen(style->fonts[i]) + 1);
    return key;
}

umbra_status umbra_fonts_lay_out(umbra_fonts *fonts, const char *text,
                                 const umbra_text_style *style, const umbra_typeset **out)
{
    enum { BASE_WEIGHT = 4096, STAMP_WEIGHT = 256 };
    page in = {.style = style};
    if (strlen(text) > UMBRA_MOST_TEXT_BYTES)
        return UMBRA_UNSUPPORTED("'text' is past the limit of %d bytes", UMBRA_MOST_TEXT_BYTES);
    UMBRA_TRY(umbra_typesetter_of(fonts, &in.setter));
    umbra_hash key = key_of(in.setter, text, style);
    if ((*out = umbra_cache_get(&in.setter->layouts, key)))
        return UMBRA_OK;
    umbra_typeset *made = calloc(1, sizeof *made);
    if (!made)
        return UMBRA_NO_MEMORY();
    umbra_status status = lay_out(&in, text, made);
    UMBRA_FREE_ARRAY(in.characters);
    UMBRA_FREE_ARRAY(in.fonts);
    UMBRA_FREE_ARRAY(in.glyphs);
    UMBRA_FREE_ARRAY(in.lines);
    if (status != UMBRA_OK) {
        umbra_typeset_free(made);
        return status;
    }
    *out = made;
    return umbra_cache_put(&in.setter->layouts, key, made,
                           BASE_WEIGHT + STAMP_WEIGHT * made->stamps.count);
}
