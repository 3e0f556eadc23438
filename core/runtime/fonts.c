#include "base/versioned.h"
#include "runtime/load.h"
#include "scene/text.h"

#include "composites/composite.h"

#include <stdio.h>

umbra_status umbra_context_add_font(umbra_context *context, const char *name, const void *bytes,
                                    size_t length)
{
    UMBRA_TRY(umbra_check_open(context));
    UMBRA_REQUIRE(name);
    UMBRA_REQUIRE(bytes);
    return umbra_about(name, umbra_fonts_add(&context->fonts, name, bytes, length));
}

umbra_status umbra_context_open_font(umbra_context *context, const void *bytes, size_t length,
                                     char name[UMBRA_FONT_NAME_BYTES])
{
    UMBRA_TRY(umbra_check_open(context));
    UMBRA_REQUIRE(bytes);
    UMBRA_REQUIRE(name);
    if (context->fonts.is_sealed)
        return UMBRA_FAIL(UMBRA_ERROR_FILE, "this context uses only the fonts that its host adds");
    umbra_hash digest = {0};
    umbra_hash_add(&digest, bytes, length);
    /* The slash makes the name count as a file instead of a font family. */
    snprintf(name, UMBRA_FONT_NAME_BYTES, "data/%016llx%016llx", (unsigned long long)digest.high,
             (unsigned long long)digest.low);
    return umbra_fonts_open_bytes(&context->fonts, name, bytes, length);
}

umbra_status umbra_context_seal_fonts(umbra_context *context)
{
    UMBRA_TRY(umbra_check_open(context));
    context->fonts.is_sealed = true;
    return UMBRA_OK;
}

static umbra_box ink_of(const umbra_typeset *set)
{
    umbra_box ink = UMBRA_EMPTY_BOX;
    for (size_t i = 0; i < set->stamps.count; i++) {
        const umbra_stamp *stamp = &set->stamps.items[i];
        ink = umbra_box_join(ink, (umbra_box){umbra_along(stamp->at, stamp->outline->box.low, 1),
                                              umbra_along(stamp->at, stamp->outline->box.high, 1)});
    }
    return ink;
}

static umbra_status measure(umbra_context *context, umbra_program *program, const umbra_arg *args,
                            size_t count, umbra_text_metrics *out)
{
    umbra_draft draft;
    const umbra_typeset *set;
    umbra_point corner;
    UMBRA_TRY(umbra_check_node((umbra_request){&context->library, program, args, .count = count},
                               &draft));
    UMBRA_TRY(umbra_lay_out_node(&draft.node, &set, &corner));
    double em = umbra_number_of(&draft.node, "height", 0);
    umbra_box ink = ink_of(set), none = {{0, 0}, {0, 0}};
    ink = set->stamps.count
              ? (umbra_box){umbra_along(corner, ink.low, em), umbra_along(corner, ink.high, em)}
              : none;
    umbra_text_metrics metrics = {.width = em * set->widest_line,
                                  .height = em * set->size.y,
                                  .ascent = em * set->ascent,
                                  .descent = em * set->descent,
                                  .line_height = em * set->line_height,
                                  .ink = {ink.low.x, ink.low.y, ink.high.x, ink.high.y},
                                  .lines = set->lines};
    return umbra_struct_write(&metrics, sizeof metrics, out);
}

umbra_status umbra_text_measure(umbra_context *context, const umbra_arg *args, size_t count,
                                umbra_text_metrics *out)
{
    UMBRA_TRY(umbra_check_open(context));
    UMBRA_REQUIRE(out);
    umbra_program *program;
    UMBRA_TRY(umbra_program_find(context, "sdf/text.glsl", NULL, &program));
    return umbra_about("text", measure(context, program, args, count, out));
}
