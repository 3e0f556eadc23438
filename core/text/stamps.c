#include "text/stamps.h"

enum { MOST_JOINED = 256 };

typedef struct tracing {
    umbra_pen pen;
    umbra_point origin;
    double em;
} tracing;

/* FreeType finds midpoints by integer division, so it is asked for doubled coordinates, which this
 * halves again. */
static umbra_point point_of(const tracing *in, const FT_Vector *vector)
{
    return (umbra_point){in->origin.x + (double)vector->x / (2 * in->em),
                         in->origin.y - (double)vector->y / (2 * in->em)};
}

static int move_to(const FT_Vector *to, void *user)
{
    umbra_pen_move(&((tracing *)user)->pen, point_of(user, to));
    return 0;
}

static int line_to(const FT_Vector *to, void *user)
{
    umbra_pen_line(&((tracing *)user)->pen, point_of(user, to));
    return 0;
}

static int conic_to(const FT_Vector *control, const FT_Vector *to, void *user)
{
    umbra_pen_quadratic(&((tracing *)user)->pen, point_of(user, control), point_of(user, to));
    return 0;
}

static int cubic_to(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to,
                    void *user)
{
    umbra_pen_cubic(&((tracing *)user)->pen, point_of(user, first), point_of(user, second),
                    point_of(user, to));
    return 0;
}

static umbra_status trace(const umbra_typesetter *setter, const umbra_glyph *glyphs, size_t count,
                          tracing *out)
{
    static const FT_Outline_Funcs steps = {move_to, line_to, conic_to, cubic_to, .shift = 1};
    FT_Face face = glyphs->font->face;
    out->em = face->units_per_EM;
    for (size_t i = 0; i < count; i++) {
        out->origin = umbra_minus(glyphs[i].at, glyphs->at);
        if (setter->FT_Load_Glyph(face, glyphs[i].id, FT_LOAD_NO_SCALE) ||
            setter->FT_Outline_Decompose(&face->glyph->outline, &steps, out))
            return UMBRA_FAIL(UMBRA_ERROR_FILE, "%s: glyph %u is damaged", glyphs->font->name,
                              glyphs[i].id);
    }
    return UMBRA_OK;
}

/* Gives the outline of some glyphs of one font, relative to the first glyph's position. It is
 * borrowed until the next outline is made. */
static umbra_status outline_of(const umbra_typesetter *setter, const umbra_glyph *glyphs,
                               size_t count, umbra_outline **out)
{
    umbra_hash key = {.high = (uintptr_t)glyphs->font};
    double em = glyphs->font->face->units_per_EM;
    for (size_t i = 0; i < count; i++) {
        umbra_point offset = umbra_minus(glyphs[i].at, glyphs->at);
        const long long facts[] = {glyphs[i].id, llround(offset.x * em), llround(offset.y * em)};
        umbra_hash_add(&key, facts, sizeof facts);
    }
    if ((*out = umbra_cache_get(setter->owner->outlines, key)))
        return UMBRA_OK;
    tracing traced = {0};
    UMBRA_TRY(umbra_outline_create(&traced.pen, trace(setter, glyphs, count, &traced),
                                   UMBRA_RULE_NONZERO, out));
    return umbra_cache_put(setter->owner->outlines, key, *out, umbra_outline_weight(*out));
}

/* Consecutive glyphs, and the bounding box of their outlines. */
typedef struct group {
    size_t first, end;
    umbra_box box;
} group;

typedef UMBRA_ARRAY(group) groups;

/* Returns whether `next` touches the group that is `back` places before it. More than one group is
 * checked because a letter may reach back past the previous letter's accent, and a joiner has no
 * outline. */
static bool joins(const umbra_glyph *glyphs, const groups *before, size_t back, group next)
{
    const group *earlier = &before->items[before->count - back];
    for (size_t i = earlier->first; i < next.first; i++)
        if (glyphs[i].font != glyphs[next.first].font)
            return false;
    return next.end - earlier->first <= MOST_JOINED &&
           umbra_boxes_meet(umbra_box_pad(earlier->box, 1e-6), next.box);
}

static umbra_status group_glyphs(const umbra_typesetter *setter, const umbra_glyph *glyphs,
                                 size_t count, groups *out)
{
    enum { MOST_BACK = 4 };
    for (size_t i = 0; i < count; i++) {
        umbra_outline *outline;
        UMBRA_TRY(outline_of(setter, &glyphs[i], 1, &outline));
        group next = {i,
                      i + 1,
                      {umbra_along(outline->box.low, glyphs[i].at, 1),
                       umbra_along(outline->box.high, glyphs[i].at, 1)}};
        size_t back = UMBRA_MIN(out->count, MOST_BACK);
        while (back && !joins(glyphs, out, back, next))
            back--;
        for (; back; back--) {
            next.first = out->items[--out->count].first;
            next.box = umbra_box_join(next.box, out->items[out->count].box);
        }
        if (outline->pieces)
            UMBRA_TRY(UMBRA_PUSH(*out, next));
    }
    return UMBRA_OK;
}

static umbra_status add_stamp(const umbra_typesetter *setter, const umbra_glyph *glyphs,
                              size_t count, umbra_point origin, umbra_typeset *out)
{
    umbra_outline *outline;
    UMBRA_TRY(outline_of(setter, glyphs, count, &outline));
    UMBRA_TRY(UMBRA_PUSH(out->stamps, (umbra_stamp){outline, umbra_along(origin, glyphs->at, 1)}));
    umbra_outline_retain(outline);
    return UMBRA_OK;
}

umbra_status umbra_stamp_line(umbra_typesetter *setter, const umbra_glyph *glyphs, size_t count,
                              umbra_point origin, umbra_typeset *out)
{
    groups all = {0};
    umbra_status status = group_glyphs(setter, glyphs, count, &all);
    for (size_t i = 0; status == UMBRA_OK && i < all.count; i++)
        status = add_stamp(setter, glyphs + all.items[i].first,
                           all.items[i].end - all.items[i].first, origin, out);
    free(all.items);
    return status;
}
