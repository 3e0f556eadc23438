#include "scene/path.h"

#include "composites/composite.h"
#include "outline/svg.h"

#include <string.h>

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

/* From `edges` for a polygon, and else from `data`. */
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

umbra_status umbra_outline_of(const umbra_node *node, umbra_outline **out)
{
    const umbra_parameter *param = node->program->signature.params;
    const umbra_arg *arg = node->given[0];
    umbra_cache *cache = node->library->outlines;
    if (!param->is_contours && arg->type != UMBRA_ARG_TEXT)
        return UMBRA_MISMATCH("d", arg, "a string of SVG path data");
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
