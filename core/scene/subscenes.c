#include "scene/subscenes.h"

#include "graph/arguments.h"
#include "graph/copy_args.h"
#include "graph/walk.h"
#include "lower/classes.h"
#include "scene/copy_items.h"
#include "scene/shapes.h"

#include <math.h>

enum { MOST_VALUES = 4, MOST_NESTING = 32, BYTES_OF_A_LARGE_POLYGON = 512 };

/* A scene has its own code for what these pixel kernels do. Each one has a separate class so that a
 * scene can recognise it. */
const umbra_kernel_class umbra_composite_polygon = UMBRA_FUNCTION_CLASS;
const umbra_kernel_class umbra_composite_union = UMBRA_FUNCTION_CLASS;
const umbra_kernel_class umbra_composite_intersect = UMBRA_FUNCTION_CLASS;
const umbra_kernel_class umbra_composite_cut = UMBRA_FUNCTION_CLASS;
const umbra_kernel_class umbra_composite_grow = UMBRA_FUNCTION_CLASS;
const umbra_kernel_class umbra_composite_outline = UMBRA_FUNCTION_CLASS;
const umbra_kernel_class umbra_composite_fill = UMBRA_FUNCTION_CLASS;
const umbra_kernel_class umbra_composite_glow = UMBRA_FUNCTION_CLASS;
const umbra_kernel_class umbra_composite_blend = UMBRA_FUNCTION_CLASS;
extern const umbra_kernel_class umbra_composite_path, umbra_composite_text, umbra_composite_place,
    umbra_composite_scatter, umbra_composite_stroke;

static umbra_role role_of(const umbra_node *node)
{
    static const umbra_kernel_class *const classes[UMBRA_ROLE_COUNT] = {
        [UMBRA_ROLE_POLYGON] = &umbra_composite_polygon,
        [UMBRA_ROLE_PATH] = &umbra_composite_path,
        [UMBRA_ROLE_UNION] = &umbra_composite_union,
        [UMBRA_ROLE_INTERSECT] = &umbra_composite_intersect,
        [UMBRA_ROLE_CUT] = &umbra_composite_cut,
        [UMBRA_ROLE_GROW] = &umbra_composite_grow,
        [UMBRA_ROLE_BAND] = &umbra_composite_outline,
        [UMBRA_ROLE_TEXT] = &umbra_composite_text,
        [UMBRA_ROLE_PLACE] = &umbra_composite_place,
        [UMBRA_ROLE_SCATTER] = &umbra_composite_scatter,
        [UMBRA_ROLE_FILL] = &umbra_composite_fill,
        [UMBRA_ROLE_GLOW] = &umbra_composite_glow,
        [UMBRA_ROLE_BLEND] = &umbra_composite_blend};
    if (node->program->class == &umbra_function_class)
        return umbra_is_declared_shape(umbra_latest_code(node)) ? UMBRA_ROLE_SHAPE
                                                                : UMBRA_ROLE_NONE;
    if (node->program->class == &umbra_composite_stroke)
        return UMBRA_ROLE_PATH;
    for (int role = UMBRA_ROLE_POLYGON; role < UMBRA_ROLE_COUNT; role++)
        if (node->program->class == classes[role])
            return (umbra_role)role;
    return UMBRA_ROLE_NONE;
}

static const umbra_subscene no_subscene;

const umbra_subscene *umbra_subscene_of(const umbra_subscenes *subscenes, const umbra_node *node)
{
    uint32_t number;
    return node && umbra_index_find(&subscenes->numbers, umbra_address_key(node), &number)
               ? &subscenes->items.items[number]
               : &no_subscene;
}

/* The subscene of an argument. An argument of another size is a constant, and is not drawn in this
 * frame. */
static const umbra_subscene *subscene_at(const umbra_subscenes *subscenes, const umbra_node *node,
                                         size_t index)
{
    const umbra_image *image = umbra_image_in(node->given[index]);
    umbra_image_shape own = image ? image->type.shape : (umbra_image_shape){0};
    return image && (!own.width || (own.width == node->width && own.height == node->height))
               ? umbra_subscene_of(subscenes, image->node)
               : &no_subscene;
}

/* Whether every argument is a constant, except the parameters whose bits are set in `but`. */
static bool has_constants(const umbra_node *node, unsigned but)
{
    for (size_t i = 0; i < umbra_param_count(node); i++)
        if (!(but >> i & 1) && umbra_image_in(node->given[i]))
            return false;
    return !node->options[UMBRA_OPTION_ALPHA] && !node->options[UMBRA_OPTION_FILTER];
}

/* Whether the choice of subscenes may depend on this argument's value. */
static bool is_fixed(const umbra_subscenes *subscenes, const umbra_node *node, size_t index)
{
    return !subscenes->ignores_numbers || !node->given[index] ||
           node->given[index]->type == UMBRA_ARG_TEXT;
}

static bool is_shape(const umbra_subscene *subscene)
{
    return subscene->kind == UMBRA_SUBSCENE_SHAPE || subscene->kind == UMBRA_SUBSCENE_BAND;
}

/* The subscene of a node that adds `top` to its argument number `before`. If `extends` is set, it
 * continues that argument's subscene. */
static umbra_subscene linked(const umbra_subscenes *subscenes, const umbra_node *node,
                             umbra_subscene_kind kind, const umbra_subscene *top, uint8_t before,
                             bool extends)
{
    const umbra_subscene *last = extends ? subscene_at(subscenes, node, before) : &no_subscene;
    const umbra_image *image = umbra_image_in(node->given[before]);
    return (umbra_subscene){.kind = kind,
                            .figures = top->figures + last->figures,
                            .nesting = UMBRA_MAX(top->nesting, last->nesting),
                            .has_contours = top->has_contours || last->has_contours,
                            .before = before,
                            .links = last->links + 1,
                            .base = extends || !image ? last->base : image};
}

static umbra_subscene add_step(umbra_subscene subscene)
{
    subscene.steps =
        subscene.steps && subscene.steps < UMBRA_MOST_FIGURE_STEPS ? subscene.steps + 1 : 0;
    return subscene;
}

/* Each node of a figure is interpreted as one step, so a figure with too many is left to the pass
 * compiler. */
static umbra_subscene as_one_figure(umbra_subscene subscene)
{
    subscene.figures = subscene.steps != 0;
    return subscene;
}

static umbra_subscene plain_shape(const umbra_subscenes *subscenes, const umbra_node *node,
                                  umbra_role role)
{
    if (!has_constants(node, 0) || !umbra_fits_in_step(umbra_latest_code(node)))
        return no_subscene;
    bool is_large =
        role == UMBRA_ROLE_POLYGON &&
        (subscenes->ignores_numbers || umbra_arg_bytes(node->given[0]) >= BYTES_OF_A_LARGE_POLYGON);
    return (umbra_subscene){.kind = UMBRA_SUBSCENE_SHAPE,
                            .figures = 1,
                            .steps = role != UMBRA_ROLE_TEXT,
                            .values = 1,
                            .has_contours = is_large || role >= UMBRA_ROLE_PATH};
}

static umbra_subscene joined(const umbra_subscenes *subscenes, const umbra_node *node,
                             umbra_role role)
{
    const umbra_subscene *a = subscene_at(subscenes, node, 0), *b = subscene_at(subscenes, node, 1);
    if (!has_constants(node, 3))
        return no_subscene;
    bool is_hard = role == UMBRA_ROLE_UNION && is_fixed(subscenes, node, 2) &&
                   (!node->given[2] || umbra_number_of(node, "blend", 0) == 0);
    if (is_hard && a->kind == UMBRA_SUBSCENE_SHAPE && b->kind != UMBRA_SUBSCENE_SHAPE)
        return linked(subscenes, node, UMBRA_SUBSCENE_UNIONS, a, 1,
                      b->kind == UMBRA_SUBSCENE_UNIONS);
    if (is_hard && b->kind == UMBRA_SUBSCENE_SHAPE && a->kind != UMBRA_SUBSCENE_SHAPE)
        return linked(subscenes, node, UMBRA_SUBSCENE_UNIONS, b, 0,
                      a->kind == UMBRA_SUBSCENE_UNIONS);
    if (a->kind != UMBRA_SUBSCENE_SHAPE || b->kind != UMBRA_SUBSCENE_SHAPE)
        return no_subscene;
    int steps = a->steps + b->steps, values = UMBRA_MAX(a->values, b->values + 1);
    bool is_small =
        a->steps && b->steps && steps < UMBRA_MOST_FIGURE_STEPS && values <= MOST_VALUES;
    umbra_subscene subscene = {.kind = UMBRA_SUBSCENE_SHAPE,
                               .figures = a->figures + b->figures,
                               .steps = (uint8_t)(is_small ? steps + 1 : 0),
                               .values = (uint8_t)(is_small ? values : 0),
                               .nesting = UMBRA_MAX(a->nesting, b->nesting),
                               .has_contours = a->has_contours || b->has_contours};
    return is_hard ? subscene : as_one_figure(subscene);
}

/* Growing a union is the same as growing each of its figures, but the outline of a union is not the
 * union of their outlines. */
static umbra_subscene offset(const umbra_subscenes *subscenes, const umbra_node *node,
                             umbra_role role)
{
    umbra_subscene subscene = add_step(*subscene_at(subscenes, node, 0));
    if (!is_shape(&subscene) || !has_constants(node, 1) ||
        (role == UMBRA_ROLE_BAND && subscene.kind == UMBRA_SUBSCENE_BAND))
        return no_subscene;
    subscene.kind =
        role == UMBRA_ROLE_BAND && !subscene.steps ? UMBRA_SUBSCENE_BAND : subscene.kind;
    return role == UMBRA_ROLE_BAND && subscene.steps ? as_one_figure(subscene) : subscene;
}

/* The subscene of a node that moves its first argument. An unevenly scaled distance has no simple
 * bounds, so it is not one. */
static umbra_subscene moved(const umbra_subscenes *subscenes, const umbra_node *node,
                            bool is_stretched)
{
    const umbra_image *source = node->given[0]->as.image;
    umbra_subscene subscene = *umbra_subscene_of(subscenes, source->node);
    if (source->type.shape.width)
        subscene =
            (umbra_subscene){.kind = UMBRA_SUBSCENE_LAYER, .figures = !umbra_is_field(source)};
    else if (is_stretched || (!is_shape(&subscene) && subscene.kind != UMBRA_SUBSCENE_LAYER))
        return no_subscene;
    subscene.base = NULL;
    subscene.nesting++;
    return has_constants(node, 1) ? add_step(subscene) : no_subscene;
}

static bool may_stretch(const umbra_subscenes *subscenes, const umbra_node *place)
{
    if (subscenes->ignores_numbers)
        return umbra_forward(place, "scale", NULL).type != UMBRA_ARG_NUMBER &&
               umbra_was_given(place, "scale");
    return fabs(umbra_number_of(place, "scale", 0)) != fabs(umbra_number_of(place, "scale", 1));
}

static umbra_subscene scattered(const umbra_subscenes *subscenes, const umbra_node *node)
{
    umbra_subscene subscene = moved(subscenes, node, false);
    if (subscene.kind != UMBRA_SUBSCENE_SHAPE || umbra_was_given(node, "color"))
        return no_subscene;
    double count = fmax((double)umbra_count_copies(node),
                        subscenes->ignores_numbers ? UMBRA_FEWEST_SHAPES_IN_A_FIELD : 0);
    subscene.figures = (uint32_t)fmin(subscene.figures * count, UMBRA_MOST_FIGURES + 1);
    subscene.steps = 0;
    return subscene;
}

static bool is_clear(const umbra_subscenes *subscenes, const umbra_node *node, size_t index)
{
    return !node->given[index] ||
           (!umbra_image_in(node->given[index]) && is_fixed(subscenes, node, index) &&
            umbra_number_of(node, node->program->keys[index], 3) == 0);
}

/* Painting on a placed layer starts a new chain of links, with that layer as its base. The two
 * together are still a layer. */
static umbra_subscene painted(const umbra_subscenes *subscenes, const umbra_node *node,
                              const umbra_subscene *top, uint8_t background, bool is_over)
{
    const umbra_subscene *below = subscene_at(subscenes, node, background);
    bool is_layer =
        is_over && (below->kind == UMBRA_SUBSCENE_LAYER || is_clear(subscenes, node, background));
    bool is_placed = below->role == UMBRA_ROLE_PLACE;
    umbra_subscene subscene =
        linked(subscenes, node, is_layer ? UMBRA_SUBSCENE_LAYER : UMBRA_SUBSCENE_PICTURE, top,
               background, umbra_is_picture(below) && !is_placed);
    subscene.figures += is_layer && is_placed ? below->figures : 0;
    subscene.nesting = is_layer ? UMBRA_MAX(subscene.nesting, below->nesting) : subscene.nesting;
    return subscene;
}

static umbra_subscene painted_shape(const umbra_subscenes *subscenes, const umbra_node *node,
                                    uint8_t background)
{
    const umbra_subscene *shape = subscene_at(subscenes, node, 0);
    if (!is_shape(shape) || !has_constants(node, 3 | 1u << background))
        return no_subscene;
    return umbra_image_in(node->given[1])
               ? linked(subscenes, node, UMBRA_SUBSCENE_STENCIL, shape, background, false)
               : painted(subscenes, node, shape, background, true);
}

/* A blend mode or an opacity applies to a layer as a whole. It can be applied to the layer's paints
 * instead only if there is just one. */
static umbra_subscene blended(const umbra_subscenes *subscenes, const umbra_node *node)
{
    umbra_subscene top = *subscene_at(subscenes, node, 1);
    bool is_normal = umbra_choice_of(node, "mode") == 0;
    if (top.kind != UMBRA_SUBSCENE_LAYER || !has_constants(node, 3) ||
        (top.figures > 1 &&
         (!is_normal || !is_fixed(subscenes, node, umbra_key_of(node, "opacity")) ||
          umbra_number_of(node, "opacity", 0) != 1)))
        return no_subscene;
    top.nesting++;
    return painted(subscenes, node, &top, 0, is_normal);
}

static umbra_subscene sum_up(const umbra_subscenes *subscenes, const umbra_node *node,
                             umbra_role role)
{
    switch (role) {
    case UMBRA_ROLE_UNION:
    case UMBRA_ROLE_INTERSECT:
    case UMBRA_ROLE_CUT: return joined(subscenes, node, role);
    case UMBRA_ROLE_GROW:
    case UMBRA_ROLE_BAND: return offset(subscenes, node, role);
    case UMBRA_ROLE_PLACE: return moved(subscenes, node, may_stretch(subscenes, node));
    case UMBRA_ROLE_SCATTER: return scattered(subscenes, node);
    case UMBRA_ROLE_FILL: return painted_shape(subscenes, node, 2);
    case UMBRA_ROLE_GLOW: return painted_shape(subscenes, node, 3);
    case UMBRA_ROLE_BLEND: return blended(subscenes, node);
    default: return plain_shape(subscenes, node, role);
    }
}

umbra_status umbra_add_subscene(umbra_subscenes *subscenes, const umbra_node *node)
{
    umbra_role role = node->layers ? UMBRA_ROLE_NONE : role_of(node);
    if (role == UMBRA_ROLE_NONE)
        return UMBRA_OK;
    umbra_subscene subscene = sum_up(subscenes, node, role);
    if (!subscene.figures || subscene.figures > UMBRA_MOST_FIGURES ||
        subscene.nesting > MOST_NESTING)
        subscene = no_subscene;
    subscene.role = role;
    UMBRA_TRY(UMBRA_PUSH(subscenes->items, subscene));
    return umbra_index_set(&subscenes->numbers, umbra_address_key(node),
                           (uint32_t)subscenes->items.count - 1);
}

static bool may_be_in_subscene(void *subscenes, umbra_instance reader, const umbra_input *input,
                               umbra_instance *next)
{
    (void)reader, (void)input;
    return next->node && umbra_is_unsized(next->node) && !next->node->layers &&
           role_of(next->node) && !umbra_subscene_of(subscenes, next->node)->role;
}

static umbra_status add_instance(void *subscenes, umbra_instance instance)
{
    return umbra_add_subscene(subscenes, instance.node);
}

umbra_status umbra_find_subscenes(umbra_subscenes *subscenes, const umbra_node *node)
{
    if (!role_of(node) || umbra_subscene_of(subscenes, node)->role)
        return UMBRA_OK;
    return umbra_walk((umbra_instance){.node = node},
                      (umbra_walker){may_be_in_subscene, add_instance, subscenes});
}

void umbra_subscenes_free(umbra_subscenes *subscenes)
{
    UMBRA_FREE_ARRAY(subscenes->items);
    umbra_index_free(&subscenes->numbers);
}
