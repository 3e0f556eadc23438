#include "scene/text.h"

#include "composites/composite.h"

static umbra_status list_fonts(const umbra_arg *font, umbra_text_style *out)
{
    if (font->type == UMBRA_ARG_TEXT && out->font_count < UMBRA_MOST_NAMED_FONTS) {
        out->fonts[out->font_count++] = font->as.text;
        return UMBRA_OK;
    }
    if (!umbra_is_sequence(font) || (font->type == UMBRA_ARG_NUMBERS && font->count))
        return UMBRA_MISMATCH("font", font, "a file, a family, or a list of at most %d of those",
                              UMBRA_MOST_NAMED_FONTS);
    for (size_t i = 0; i < font->count; i++)
        UMBRA_TRY(list_fonts(&font->as.items[i], out));
    return UMBRA_OK;
}

umbra_status umbra_lay_out_node(const umbra_node *node, const umbra_typeset **out,
                                umbra_point *corner)
{
    enum { BASELINE = 3 };
    umbra_arg font = umbra_forward(node, "font", NULL);
    double height = umbra_number_of(node, "height", 0);
    umbra_text_style style = {
        .align = (umbra_align)umbra_choice_of(node, "align"),
        .width = umbra_was_given(node, "width") ? umbra_number_of(node, "width", 0) / height : 0,
        .line_height =
            umbra_was_given(node, "line_height") ? umbra_number_of(node, "line_height", 0) : -1};
    if (node->given[0]->type != UMBRA_ARG_TEXT)
        return UMBRA_MISMATCH("text", node->given[0], "a string");
    if (font.type != UMBRA_ARG_NONE)
        UMBRA_TRY(list_fonts(&font, &style));
    UMBRA_TRY(umbra_fonts_lay_out(node->library->fonts, node->given[0]->as.text, &style, out));

    /* The anchors are listed by rows. */
    int anchor = umbra_choice_of(node, "anchor"), row = anchor / 3;
    umbra_point point = {(*out)->size.x * (anchor % 3) / 2,
                         row == BASELINE ? (*out)->ascent : (*out)->size.y * row / 2};
    *corner =
        umbra_along((umbra_point){umbra_number_of(node, "at", 0), umbra_number_of(node, "at", 1)},
                    point, -height);
    return UMBRA_OK;
}
