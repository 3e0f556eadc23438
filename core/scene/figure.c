#include "scene/figure.h"

#include "scene/path.h"

#include <string.h>

enum { LENGTH_SHIFT = 4, SHAPE_SHIFT = 7, MOST_STEP_VECTORS = 2 + UMBRA_MOST_SHAPE_NUMBERS / 4 };

/* No pixel is this far away, and its square is still a float. */
static const double far = 1e15;

typedef struct draft {
    umbra_scene *scene;
    umbra_vector vectors[(UMBRA_MOST_FIGURE_STEPS + 1) * MOST_STEP_VECTORS];
    size_t count;
    uint32_t features, iterations;
    double slack; /* the furthest that its steps can move an edge */
} draft;

static void begin(draft *figure, umbra_scene *scene)
{
    figure->scene = scene;
    figure->count = figure->features = 0;
    figure->iterations = 1;
    figure->slack = 0;
}

umbra_view umbra_view_placed(const umbra_scene *scene, const umbra_node *place, umbra_view outer)
{
    umbra_placing placing = umbra_placing_of(place, scene->call->node);
    matrix turned = then(scaling(placing.scale[X], placing.scale[Y]), turning(placing.angle));
    return umbra_view_within(outer,
                             then(then(moving(-placing.pivot[X], -placing.pivot[Y]), turned),
                                  moving(placing.at[X], placing.at[Y])),
                             fmin(fabs(placing.scale[X]), fabs(placing.scale[Y])));
}

static umbra_box box_about(umbra_point centre, umbra_point half, const matrix *turn)
{
    umbra_point reach = {fabs(turn->at[X][X] * half.x) + fabs(turn->at[Y][X] * half.y),
                         fabs(turn->at[X][Y] * half.x) + fabs(turn->at[Y][Y] * half.y)};
    return (umbra_box){umbra_minus(centre, reach), umbra_along(centre, reach, 1)};
}

static umbra_box box_in_view(umbra_box box, const matrix *forward)
{
    if (box.low.x > box.high.x)
        return box;
    umbra_point centre = umbra_between(box.low, box.high, 0.5);
    const double(*at)[3] = forward->at;
    return box_about((umbra_point){at[X][X] * centre.x + at[Y][X] * centre.y + at[W][X],
                                   at[X][Y] * centre.x + at[Y][Y] * centre.y + at[W][Y]},
                     umbra_minus(box.high, centre), forward);
}

static umbra_vector *add_step(draft *figure, int kind, size_t length, double number)
{
    umbra_vector *step = figure->vectors + figure->count;
    *step = (umbra_vector){{(float)((size_t)kind + (length << LENGTH_SHIFT)), (float)number}};
    figure->features |= figure->count ? 1u << UMBRA_USES_LONG_FIGURES : 0;
    figure->count += length;
    figure->iterations++;
    return step;
}

static void add_placed_step(draft *figure, int kind, double number, const matrix *forward,
                            const float *arguments, size_t count)
{
    const double(*at)[3] = forward->at;
    double area = at[X][X] * at[Y][Y] - at[Y][X] * at[X][Y];
    size_t vectors = umbra_divide_up(count, 4);
    umbra_vector *step = add_step(figure, kind, 2 + vectors, number);
    step[0].numbers[2] = (float)at[W][X];
    step[0].numbers[3] = (float)at[W][Y];
    step[1] = (umbra_vector){{(float)(at[Y][Y] / area), (float)(-at[X][Y] / area),
                              (float)(-at[Y][X] / area), (float)(at[X][X] / area)}};
    memcpy(step + 2, arguments, vectors * sizeof *step);
}

static umbra_status add_shape(draft *figure, const umbra_node *node, const umbra_view *view,
                              umbra_box *out)
{
    enum { MOST_ITERATIONS = 256 };
    float arguments[UMBRA_MOST_SHAPE_NUMBERS] = {0};
    uint32_t number;
    size_t count = umbra_read_shape(node, arguments, out);
    UMBRA_TRY(umbra_number_shape(&figure->scene->shapes, &node->program->signature, &number));
    add_placed_step(figure, UMBRA_ROLE_SHAPE + (int)(number << SHAPE_SHIFT), view->scale,
                    &view->forward, arguments, count);
    figure->features |= 1u << UMBRA_ROLE_SHAPE;
    figure->iterations += UMBRA_MIN(node->program->signature.loops, MOST_ITERATIONS);
    *out = box_in_view(*out, &view->forward);
    return UMBRA_OK;
}

static umbra_status add_contours(draft *figure, umbra_outline *outline, const umbra_view *view,
                                 umbra_box *out)
{
    enum { ITERATIONS_A_LEVEL = 16 };
    uint32_t tree;
    int kind = outline->has_curves ? UMBRA_STEP_CURVES : UMBRA_STEP_LINES;
    UMBRA_TRY(umbra_scene_pack_outline(figure->scene, outline, &tree));
    add_placed_step(figure, kind, view->scale, &view->forward,
                    (float[4]){(float)tree, (float)outline->pieces, (float)outline->inside_bits},
                    4);
    figure->features |= 1u << kind;
    figure->iterations += ITERATIONS_A_LEVEL * (uint32_t)ilogb((double)outline->pieces + 2);
    *out = box_in_view(outline->box, &view->forward);
    return UMBRA_OK;
}

static void add_offset(draft *figure, umbra_role role, double amount, umbra_box *box)
{
    add_step(figure, role, 1, amount);
    figure->slack += fabs(amount);
    *box = umbra_box_pad(*box, fmax(amount, 0));
}

/* The result of a cut or an intersection lies within its first shape, so only a union changes the
 * box. */
static void add_join(draft *figure, umbra_role role, double blend, umbra_box second, umbra_box *box)
{
    add_step(figure, role, 1, blend);
    figure->slack += 1.25 * blend;
    if (role == UMBRA_ROLE_UNION)
        *box = umbra_box_pad(umbra_box_join(*box, second), blend / 4);
}

static umbra_status add_steps(draft *figure, const umbra_node *node, umbra_view view,
                              umbra_box *out)
{
    umbra_role role = umbra_subscene_in(figure->scene, node)->role;
    if (role == UMBRA_ROLE_SHAPE)
        return add_shape(figure, umbra_latest_code(node), &view, out);
    if (role <= UMBRA_ROLE_PATH) {
        umbra_outline *outline;
        UMBRA_TRY(umbra_outline_of(node, &outline));
        return add_contours(figure, outline, &view, out);
    }
    if (role == UMBRA_ROLE_PLACE)
        view = umbra_view_placed(figure->scene, node, view);
    UMBRA_TRY(add_steps(figure, umbra_node_behind(node, 0), view, out));
    if (role == UMBRA_ROLE_GROW || role == UMBRA_ROLE_BAND) {
        double amount = umbra_float_of(node, 1) * view.scale;
        add_offset(figure, role, role == UMBRA_ROLE_BAND ? amount / 2 : amount, out);
    } else if (role != UMBRA_ROLE_PLACE) {
        umbra_box second;
        UMBRA_TRY(add_steps(figure, umbra_node_behind(node, 1), view, &second));
        add_join(figure, role, umbra_float_of(node, 2) * view.scale, second, out);
    }
    return UMBRA_OK;
}

/* Pads a box by `reach` and by the shader's rounding error, and clamps it to coordinates that the
 * shader can square. */
static umbra_box settle(umbra_box box, double reach)
{
    double size = fmax(fmax(-box.low.x, box.high.x), fmax(-box.low.y, box.high.y));
    if (box.low.x > box.high.x)
        return box;
    box = umbra_box_pad(box, reach + 1e-6 * (size + reach));
    return (umbra_box){{fmin(fmax(box.low.x, -far), far), fmin(fmax(box.low.y, -far), far)},
                       {fmax(fmin(box.high.x, far), -far), fmax(fmin(box.high.y, far), -far)}};
}

static umbra_status finish(draft *figure, umbra_box box, double grown)
{
    enum { SHORT_REACH = 2 };
    umbra_scene *scene = figure->scene;
    if (grown != 0)
        add_offset(figure, UMBRA_ROLE_GROW, grown, &box);
    double reach = umbra_scene_paints(scene) ? scene->reach + figure->slack : far;
    if (figure->features & (1u << UMBRA_STEP_LINES | 1u << UMBRA_STEP_CURVES) &&
        reach > SHORT_REACH * scene->step)
        figure->features |= 1u << UMBRA_USES_LONG_REACH;
    /* The features are added even for an invisible figure, so that moving a shape out of the frame
     * compiles nothing. */
    scene->features |= figure->features;
    umbra_figure added = {settle(box, scene->reach), .paint = scene->paint,
                          .iterations = figure->iterations};
    if (!umbra_scene_shows(scene, added.box))
        return UMBRA_OK;
    size_t head_count = scene->mask ? 3 : 2, end = scene->lists->count + head_count + figure->count;
    const umbra_vector head[] = {umbra_box_vector(added.box),
                                 {{(float)end, (float)scene->paint, (float)fmin(reach, far)}},
                                 scene->gate};
    UMBRA_TRY(umbra_scene_pack(scene, head, head_count, &added.at));
    UMBRA_TRY(umbra_scene_pack(scene, figure->vectors, figure->count, &(uint32_t){0}));
    return UMBRA_PUSH(scene->figures, added);
}

umbra_status umbra_add_figure(umbra_scene *scene, const umbra_node *node, umbra_view view,
                              double grown)
{
    draft figure;
    umbra_box box;
    begin(&figure, scene);
    UMBRA_TRY(add_steps(&figure, node, view, &box));
    return finish(&figure, box, grown);
}

umbra_status umbra_add_outline(umbra_scene *scene, umbra_outline *outline, umbra_view view,
                               double grown)
{
    draft figure;
    umbra_box box;
    begin(&figure, scene);
    UMBRA_TRY(add_contours(&figure, outline, &view, &box));
    return finish(&figure, box, grown);
}

umbra_status umbra_expect_outlines(umbra_scene *scene, double grown)
{
    draft figure;
    begin(&figure, scene);
    add_step(&figure, UMBRA_STEP_CURVES, 1, 0);
    figure.features |= 1u << UMBRA_STEP_LINES | 1u << UMBRA_STEP_CURVES;
    return finish(&figure, UMBRA_EMPTY_BOX, grown);
}

/* A layer is visible as far out as its filter reaches, and each of its samples counts as a loop
 * iteration. */
umbra_status umbra_add_image(umbra_scene *scene, size_t index, umbra_image_shape size,
                             umbra_view view, const umbra_vector *layer)
{
    draft figure;
    const float *numbers = layer ? layer->numbers : (const float[4]){1, 1, 0, 0};
    umbra_point rim = {numbers[2] / numbers[0], numbers[3] / numbers[1]};
    umbra_box box = {{-1.5 * rim.x, -1.5 * rim.y},
                     {size.width + 1.5 * rim.x, size.height + 1.5 * rim.y}};
    begin(&figure, scene);
    add_placed_step(&figure, UMBRA_STEP_IMAGE, layer ? (double)index : view.scale, &view.forward,
                    numbers, 4);
    figure.features |= 1u << (layer ? UMBRA_USES_LAYERS : UMBRA_STEP_IMAGE);
    figure.iterations += (uint32_t)(4 * ceilf(numbers[2]) * ceilf(numbers[3]));
    return finish(&figure, box_in_view(box, &view.forward), 0);
}
