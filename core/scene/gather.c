#include "scene/gather.h"

#include "scene/copies.h"
#include "scene/text.h"

typedef struct shape {
    const umbra_node *node;
    umbra_view view;
    double grown;
} shape;

typedef UMBRA_ARRAY(shape) shapes;

umbra_status umbra_list_links(const umbra_scene *scene, const umbra_node *last,
                              const umbra_node *first, umbra_links *out)
{
    for (const umbra_node *link = last;;) {
        const umbra_subscene *subscene = umbra_subscene_in(scene, link);
        UMBRA_TRY(UMBRA_PUSH(*out, link));
        if (subscene->links == 1 || link == first)
            return UMBRA_OK;
        link = umbra_node_behind(link, subscene->before);
    }
}

static umbra_status add_text(umbra_scene *scene, shape text)
{
    const umbra_typeset *layout;
    umbra_point corner;
    double height = umbra_number_of(text.node, "height", 0);
    UMBRA_TRY(umbra_lay_out_node(text.node, &layout, &corner));
    UMBRA_TRY(umbra_expect_outlines(scene, text.grown));
    for (size_t i = 0; i < layout->stamps.count; i++) {
        const umbra_stamp *stamp = &layout->stamps.items[i];
        umbra_point at = umbra_along(corner, stamp->at, height);
        matrix forward = {{{height, 0, 0}, {0, height, 0}, {at.x, at.y, 1}}};
        UMBRA_TRY(umbra_add_outline(scene, stamp->outline,
                                    umbra_view_within(text.view, forward, height), text.grown));
    }
    return UMBRA_OK;
}

static umbra_status add_copy(umbra_scene *scene, umbra_view view, void *user)
{
    const shape *scatter = user;
    return umbra_gather_shape(scene, umbra_node_behind(scatter->node, 0), view, scatter->grown);
}

/* The input shape of a `grow` or `place` node. */
static shape source_of(const umbra_scene *scene, shape outer)
{
    if (umbra_subscene_in(scene, outer.node)->role == UMBRA_ROLE_PLACE)
        outer.view = umbra_view_placed(scene, outer.node, outer.view);
    else
        outer.grown += umbra_float_of(outer.node, 1) * outer.view.scale;
    outer.node = umbra_node_behind(outer.node, 0);
    return outer;
}

/* Adds one part of a shape, and puts the other parts in `waiting`. Taking the smaller side of each
 * union first keeps that list short. */
static umbra_status add_part(umbra_scene *scene, shape part, shapes *waiting)
{
    for (;;) {
        const umbra_subscene *subscene = umbra_subscene_in(scene, part.node);
        if (subscene->figures == 1 && subscene->steps)
            return umbra_add_figure(scene, part.node, part.view, part.grown);
        if (subscene->role == UMBRA_ROLE_TEXT)
            return add_text(scene, part);
        if (subscene->role == UMBRA_ROLE_SCATTER)
            return umbra_add_copies(scene, part.node, part.view, part.grown, add_copy, &part);
        if (subscene->role != UMBRA_ROLE_UNION) {
            part = source_of(scene, part);
            continue;
        }
        const umbra_node *a = umbra_node_behind(part.node, 0), *b = umbra_node_behind(part.node, 1);
        part.node =
            umbra_subscene_in(scene, a)->figures < umbra_subscene_in(scene, b)->figures ? a : b;
        UMBRA_TRY(UMBRA_PUSH(*waiting, (shape){part.node == a ? b : a, part.view, part.grown}));
    }
}

umbra_status umbra_gather_shape(umbra_scene *scene, const umbra_node *node, umbra_view view,
                                double grown)
{
    shapes waiting = {0};
    umbra_status status = add_part(scene, (shape){node, view, grown}, &waiting);
    while (status == UMBRA_OK && waiting.count)
        status = add_part(scene, waiting.items[--waiting.count], &waiting);
    free(waiting.items);
    return status;
}

double umbra_open_band(const umbra_scene *scene, const umbra_node **node, umbra_view *view)
{
    if (umbra_subscene_in(scene, *node)->kind != UMBRA_SUBSCENE_BAND)
        return NAN;
    shape band = {*node, *view, 0};
    while (umbra_subscene_in(scene, band.node)->role != UMBRA_ROLE_BAND)
        band = source_of(scene, band);
    *node = umbra_node_behind(band.node, 0);
    *view = band.view;
    return band.grown + umbra_float_of(band.node, 1) / 2 * band.view.scale;
}
