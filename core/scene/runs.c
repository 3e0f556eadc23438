#include "scene/runs.h"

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

static const umbra_run no_run;

const umbra_run *umbra_run_of(const umbra_runs *runs, const umbra_node *node)
{
    uint32_t number;
    return node && umbra_index_find(&runs->numbers, umbra_address_key(node), &number)
               ? &runs->items.items[number]
               : &no_run;
}

/* The subscene of an argument. An argument of another size is a constant, and is not drawn in this
 * frame. */
static const umbra_run *run_at(const umbra_runs *runs, const umbra_node *node, size_t index)
{
    const umbra_image *image = umbra_image_in(node->given[index]);
    umbra_image_shape own = image ? image->type.shape : (umbra_image_shape){0};
    return image && (!own.width || (own.width == node->width && own.height == node->height))
               ? umbra_run_of(runs, image->node)
               : &no_run;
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
static bool is_fixed(const umbra_runs *runs, const umbra_node *node, size_t index)
{
    return !runs->ignores_numbers || !node->given[index] ||
           node->given[index]->type == UMBRA_ARG_TEXT;
}

static bool is_shape(const umbra_run *run)
{
    return run->kind == UMBRA_RUN_SHAPE || run->kind == UMBRA_RUN_BAND;
}

/* The subscene of a node that adds `top` to its argument number `before`. If `extends` is set, it
 * continues that argument's subscene. */
static umbra_run linked(const umbra_runs *runs, const umbra_node *node, umbra_run_kind kind,
                        const umbra_run *top, uint8_t before, bool extends)
{
    const umbra_run *last = extends ? run_at(runs, node, before) : &no_run;
    const umbra_image *image = umbra_image_in(node->given[before]);
    return (umbra_run){.kind = kind,
                       .figures = top->figures + last->figures,
                       .nesting = UMBRA_MAX(top->nesting, last->nesting),
                       .has_contours = top->has_contours || last->has_contours,
                       .before = before,
                       .links = last->links + 1,
                       .base = extends || !image ? last->base : image};
}

static umbra_run add_step(umbra_run run)
{
    run.steps = run.steps && run.steps < UMBRA_MOST_FIGURE_STEPS ? run.steps + 1 : 0;
    return run;
}

/* Each node of a figure is interpreted as one step, so a figure with too many is left to the pass
 * compiler. */
static umbra_run as_one_figure(umbra_run run)
{
    run.figures = run.steps != 0;
    return run;
}

static umbra_run plain_shape(const umbra_runs *runs, const umbra_node *node, umbra_role role)
{
    if (!has_constants(node, 0) || !umbra_fits_in_step(umbra_latest_code(node)))
        return no_run;
    bool is_large =
        role == UMBRA_ROLE_POLYGON &&
        (runs->ignores_numbers || umbra_arg_bytes(node->given[0]) >= BYTES_OF_A_LARGE_POLYGON);
    return (umbra_run){.kind = UMBRA_RUN_SHAPE,
                       .figures = 1,
                       .steps = role != UMBRA_ROLE_TEXT,
                       .values = 1,
                       .has_contours = is_large || role >= UMBRA_ROLE_PATH};
}

static umbra_run joined(const umbra_runs *runs, const umbra_node *node, umbra_role role)
{
    const umbra_run *a = run_at(runs, node, 0), *b = run_at(runs, node, 1);
    if (!has_constants(node, 3))
        return no_run;
    bool is_hard = role == UMBRA_ROLE_UNION && is_fixed(runs, node, 2) &&
                   (!node->given[2] || umbra_number_of(node, "blend", 0) == 0);
    if (is_hard && a->kind == UMBRA_RUN_SHAPE && b->kind != UMBRA_RUN_SHAPE)
        return linked(runs, node, UMBRA_RUN_UNIONS, a, 1, b->kind == UMBRA_RUN_UNIONS);
    if (is_hard && b->kind == UMBRA_RUN_SHAPE && a->kind != UMBRA_RUN_SHAPE)
        return linked(runs, node, UMBRA_RUN_UNIONS, b, 0, a->kind == UMBRA_RUN_UNIONS);
    if (a->kind != UMBRA_RUN_SHAPE || b->kind != UMBRA_RUN_SHAPE)
        return no_run;
    int steps = a->steps + b->steps, values = UMBRA_MAX(a->values, b->values + 1);
    bool is_small =
        a->steps && b->steps && steps < UMBRA_MOST_FIGURE_STEPS && values <= MOST_VALUES;
    umbra_run run = {.kind = UMBRA_RUN_SHAPE,
                     .figures = a->figures + b->figures,
                     .steps = (uint8_t)(is_small ? steps + 1 : 0),
                     .values = (uint8_t)(is_small ? values : 0),
                     .nesting = UMBRA_MAX(a->nesting, b->nesting),
                     .has_contours = a->has_contours || b->has_contours};
    return is_hard ? run : as_one_figure(run);
}

/* Growing a union is the same as growing each of its figures, but the outline of a union is not the
 * union of their outlines. */
static umbra_run offset(const umbra_runs *runs, const umbra_node *node, umbra_role role)
{
    umbra_run run = add_step(*run_at(runs, node, 0));
    if (!is_shape(&run) || !has_constants(node, 1) ||
        (role == UMBRA_ROLE_BAND && run.kind == UMBRA_RUN_BAND))
        return no_run;
    run.kind = role == UMBRA_ROLE_BAND && !run.steps ? UMBRA_RUN_BAND : run.kind;
    return role == UMBRA_ROLE_BAND && run.steps ? as_one_figure(run) : run;
}

/* The subscene of a node that moves its first argument. An unevenly scaled distance has no simple
 * bounds, so it is not one. */
static umbra_run moved(const umbra_runs *runs, const umbra_node *node, bool is_stretched)
{
    const umbra_image *source = node->given[0]->as.image;
    umbra_run run = *umbra_run_of(runs, source->node);
    if (source->type.shape.width)
        run = (umbra_run){.kind = UMBRA_RUN_LAYER, .figures = !umbra_is_field(source)};
    else if (is_stretched || (!is_shape(&run) && run.kind != UMBRA_RUN_LAYER))
        return no_run;
    run.base = NULL;
    run.nesting++;
    return has_constants(node, 1) ? add_step(run) : no_run;
}

static bool may_stretch(const umbra_runs *runs, const umbra_node *place)
{
    if (runs->ignores_numbers)
        return umbra_forward(place, "scale", NULL).type != UMBRA_ARG_NUMBER &&
               umbra_was_given(place, "scale");
    return fabs(umbra_number_of(place, "scale", 0)) != fabs(umbra_number_of(place, "scale", 1));
}

static umbra_run scattered(const umbra_runs *runs, const umbra_node *node)
{
    umbra_run run = moved(runs, node, false);
    if (run.kind != UMBRA_RUN_SHAPE || umbra_was_given(node, "color"))
        return no_run;
    double count = fmax((double)umbra_count_copies(node),
                        runs->ignores_numbers ? UMBRA_FEWEST_SHAPES_IN_A_FIELD : 0);
    run.figures = (uint32_t)fmin(run.figures * count, UMBRA_MOST_FIGURES + 1);
    run.steps = 0;
    return run;
}

static bool is_clear(const umbra_runs *runs, const umbra_node *node, size_t index)
{
    return !node->given[index] ||
           (!umbra_image_in(node->given[index]) && is_fixed(runs, node, index) &&
            umbra_number_of(node, node->program->keys[index], 3) == 0);
}

/* Painting on a placed layer starts a new chain of links, with that layer as its base. The two
 * together are still a layer. */
static umbra_run painted(const umbra_runs *runs, const umbra_node *node, const umbra_run *top,
                         uint8_t background, bool is_over)
{
    const umbra_run *below = run_at(runs, node, background);
    bool is_layer = is_over && (below->kind == UMBRA_RUN_LAYER || is_clear(runs, node, background));
    bool is_placed = below->role == UMBRA_ROLE_PLACE;
    umbra_run run = linked(runs, node, is_layer ? UMBRA_RUN_LAYER : UMBRA_RUN_PICTURE, top,
                           background, umbra_is_picture(below) && !is_placed);
    run.figures += is_layer && is_placed ? below->figures : 0;
    run.nesting = is_layer ? UMBRA_MAX(run.nesting, below->nesting) : run.nesting;
    return run;
}

static umbra_run painted_shape(const umbra_runs *runs, const umbra_node *node, uint8_t background)
{
    const umbra_run *shape = run_at(runs, node, 0);
    if (!is_shape(shape) || !has_constants(node, 3 | 1u << background))
        return no_run;
    return umbra_image_in(node->given[1])
               ? linked(runs, node, UMBRA_RUN_STENCIL, shape, background, false)
               : painted(runs, node, shape, background, true);
}

/* A blend mode or an opacity applies to a layer as a whole. It can be applied to the layer's paints
 * instead only if there is just one. */
static umbra_run blended(const umbra_runs *runs, const umbra_node *node)
{
    umbra_run top = *run_at(runs, node, 1);
    bool is_normal = umbra_choice_of(node, "mode") == 0;
    if (top.kind != UMBRA_RUN_LAYER || !has_constants(node, 3) ||
        (top.figures > 1 && (!is_normal || !is_fixed(runs, node, umbra_key_of(node, "opacity")) ||
                             umbra_number_of(node, "opacity", 0) != 1)))
        return no_run;
    top.nesting++;
    return painted(runs, node, &top, 0, is_normal);
}

static umbra_run sum_up(const umbra_runs *runs, const umbra_node *node, umbra_role role)
{
    switch (role) {
    case UMBRA_ROLE_UNION:
    case UMBRA_ROLE_INTERSECT:
    case UMBRA_ROLE_CUT: return joined(runs, node, role);
    case UMBRA_ROLE_GROW:
    case UMBRA_ROLE_BAND: return offset(runs, node, role);
    case UMBRA_ROLE_PLACE: return moved(runs, node, may_stretch(runs, node));
    case UMBRA_ROLE_SCATTER: return scattered(runs, node);
    case UMBRA_ROLE_FILL: return painted_shape(runs, node, 2);
    case UMBRA_ROLE_GLOW: return painted_shape(runs, node, 3);
    case UMBRA_ROLE_BLEND: return blended(runs, node);
    default: return plain_shape(runs, node, role);
    }
}

umbra_status umbra_add_run(umbra_runs *runs, const umbra_node *node)
{
    umbra_role role = node->layers ? UMBRA_ROLE_NONE : role_of(node);
    if (role == UMBRA_ROLE_NONE)
        return UMBRA_OK;
    umbra_run run = sum_up(runs, node, role);
    if (!run.figures || run.figures > UMBRA_MOST_FIGURES || run.nesting > MOST_NESTING)
        run = no_run;
    run.role = role;
    UMBRA_TRY(UMBRA_PUSH(runs->items, run));
    return umbra_index_set(&runs->numbers, umbra_address_key(node),
                           (uint32_t)runs->items.count - 1);
}

static bool may_be_in_run(void *runs, umbra_instance reader, const umbra_input *input,
                          umbra_instance *next)
{
    (void)reader, (void)input;
    return next->node && umbra_is_unsized(next->node) && !next->node->layers &&
           role_of(next->node) && !umbra_run_of(runs, next->node)->role;
}

static umbra_status add_instance(void *runs, umbra_instance instance)
{
    return umbra_add_run(runs, instance.node);
}

umbra_status umbra_find_runs(umbra_runs *runs, const umbra_node *node)
{
    if (!role_of(node) || umbra_run_of(runs, node)->role)
        return UMBRA_OK;
    return umbra_walk((umbra_instance){.node = node},
                      (umbra_walker){may_be_in_run, add_instance, runs});
}

void umbra_runs_free(umbra_runs *runs)
{
    UMBRA_FREE_ARRAY(runs->items);
    umbra_index_free(&runs->numbers);
}
