#include "scene/path.h"

#include "composites/composite.h"
#include "outline/dash.h"
#include "outline/svg.h"

#include <string.h>

extern const umbra_kernel_class umbra_composite_stroke;

enum { MOST_DASH_LENGTHS = 256 };

/* An edge that does not start where the last one ended starts a contour. */
static umbra_status draw_edges(const umbra_vectors *edges, umbra_pen *pen)
{
    for (size_t i = 0; i < edges->count; i++) {
        const float *ends = edges->items[i].numbers;
        umbra_point from = {ends[0], ends[1]};
        if (i == 0 || umbra_gap(from, pen->at) > 0)
            umbra_pen_move(pen, from);
        umbra_pen_line(pen, (umbra_point){ends[2], ends[3]});
    }
    return UMBRA_OK;
}

/* Finds an outline in the cache, or builds it: from `edges` for a polygon, and else from SVG
 * `data`. */
static umbra_status find_or_draw(umbra_cache *cache, umbra_rule rule, const char *data,
                                 const umbra_vectors *edges, umbra_outline **out)
{
    umbra_hash key = {.low = rule};
    if (!edges)
        umbra_hash_add(&key, data, strlen(data));
    else if (edges->count)
        umbra_hash_add(&key, edges->items, edges->count * sizeof *edges->items);
    if ((*out = umbra_cache_get(cache, key)))
        return UMBRA_OK;
    umbra_pen pen = {.leaves_open = rule == UMBRA_RULE_NONE};
    UMBRA_TRY(umbra_outline_create(
        &pen, edges ? draw_edges(edges, &pen) : umbra_svg_draw(data, &pen), rule, out));
    return umbra_cache_put(cache, key, *out, umbra_outline_weight(*out));
}

static umbra_status read_dashes(const umbra_node *node, double lengths[MOST_DASH_LENGTHS],
                                umbra_dashes *out)
{
    umbra_arg dash = umbra_forward(node, "dash", "dash");
    size_t count = umbra_is_sequence(&dash) ? dash.count : dash.type != UMBRA_ARG_NONE;
    for (size_t i = 0; i < count; i++) {
        umbra_arg item = umbra_is_sequence(&dash) ? umbra_item_of(&dash, i) : dash;
        if (count > MOST_DASH_LENGTHS || item.type != UMBRA_ARG_NUMBER ||
            !(item.as.number >= 0 && item.as.number <= 1e9))
            return UMBRA_MISMATCH("dash", &dash, "up to %d lengths in [0, 1e9]", MOST_DASH_LENGTHS);
        lengths[i] = item.as.number;
    }
    *out = (umbra_dashes){lengths, count, umbra_number_of(node, "dash_offset", 0)};
    return UMBRA_OK;
}

static umbra_status draw_stroke(const char *data, const umbra_stroke_style *style,
                                umbra_dashes dashes, umbra_pen *pen)
{
    umbra_pen path = {.leaves_open = true};
    umbra_status status = umbra_about("'d'", umbra_svg_draw(data, &path));
    if (status == UMBRA_OK)
        status = umbra_stroke_path(pen, style, dashes, &path.pieces);
    UMBRA_FREE_ARRAY(path.pieces);
    return status;
}

static umbra_status find_or_stroke(const umbra_node *node, const char *data, umbra_outline **out)
{
    double lengths[MOST_DASH_LENGTHS];
    umbra_dashes dashes;
    UMBRA_TRY(read_dashes(node, lengths, &dashes));
    umbra_stroke_style style = {
        umbra_number_of(node, "width", 0) / 2, umbra_number_of(node, "miter_limit", 0),
        (umbra_join)umbra_choice_of(node, "join"), (umbra_cap)umbra_choice_of(node, "cap")};
    const double numbers[] = {style.half_width, style.miter_limit, style.join,
                              style.cap,        dashes.offset,     (double)dashes.count};
    umbra_hash key = {.low = UMBRA_RULE_POLYGON + 1};
    umbra_hash_add(&key, numbers, sizeof numbers);
    umbra_hash_add(&key, lengths, dashes.count * sizeof *lengths);
    umbra_hash_add(&key, data, strlen(data));
    if ((*out = umbra_cache_get(node->library->outlines, key)))
        return UMBRA_OK;
    umbra_pen pen = {0};
    UMBRA_TRY(umbra_outline_create(&pen, draw_stroke(data, &style, dashes, &pen),
                                   UMBRA_RULE_NONZERO, out));
    /* This is always set, so that changing the width or the dashes does not change the shader. */
    (*out)->has_curves = true;
    return umbra_cache_put(node->library->outlines, key, *out, umbra_outline_weight(*out));
}

umbra_status umbra_outline_of(const umbra_node *node, umbra_outline **out)
{
    const umbra_parameter *param = node->program->signature.params;
    const umbra_arg *arg = node->given[0];
    umbra_cache *cache = node->library->outlines;
    if (!param->is_contours && arg->type != UMBRA_ARG_TEXT)
        return UMBRA_MISMATCH("d", arg, "a string of SVG path data");
    if (node->program->class == &umbra_composite_stroke)
        return find_or_stroke(node, arg->as.text, out);
    if (!param->is_contours)
        return umbra_about("'d'", find_or_draw(cache, (umbra_rule)umbra_choice_of(node, "rule"),
                                               arg->as.text, NULL, out));
    umbra_vectors edges = {0};
    umbra_status status = umbra_read_list(param, arg, &edges, &(uint32_t){0});
    if (status == UMBRA_OK)
        status = find_or_draw(cache, UMBRA_RULE_POLYGON, NULL, &edges, out);
    free(edges.items);
    return status;
}
