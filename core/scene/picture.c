#include "scene/picture.h"

#include "scene/tiles.h"

enum { IS_GLOW = 1, IS_LAYER = 2, IS_BAND = 4, MODE_SHIFT = 3 };

static umbra_status start_paint(umbra_scene *scene, umbra_vector color, int style, umbra_vector how,
                                umbra_paint_state state)
{
    color.numbers[3] *= (float)state.opacity;
    how.numbers[0] = (float)(style + (state.mode << MODE_SHIFT));
    scene->features |= state.mode ? 1u << UMBRA_USES_MODES : 0;
    return umbra_scene_pack(scene, (umbra_vector[]){color, how}, 2, &scene->paint);
}

/* The first pixel of a feather stays one pixel of the result, however the shape is scaled. */
static umbra_status paint_shape(umbra_scene *scene, const umbra_node *shape, umbra_vector color,
                                bool is_glow, double width, umbra_paint_state state)
{
    double pixels = is_glow ? 0 : fmin(width, 1);
    width = (width - pixels) * state.view.scale;
    double band = umbra_open_band(scene, &shape, &state.view);
    umbra_vector how = {{0, (float)width, (float)pixels, isnan(band) ? 0 : (float)band}};
    scene->features |= is_glow ? 1u << UMBRA_USES_GLOWS : 0;
    scene->reach =
        (width + pixels * scene->step) * (is_glow ? 1 : 0.5) + fmax(band, 0) + scene->step / 64;
    UMBRA_TRY(start_paint(scene, color, IS_GLOW * is_glow + IS_BAND * !isnan(band), how, state));
    return umbra_gather_shape(scene, shape, state.view, 0);
}

umbra_status umbra_add_white_shape(umbra_scene *scene, const umbra_node *shape,
                                   umbra_paint_state state)
{
    return paint_shape(scene, shape, (umbra_vector){{1, 1, 1, 1}}, false, 1, state);
}

static umbra_status add_painted_shape(umbra_scene *scene, const umbra_node *node,
                                      umbra_paint_state state)
{
    bool is_glow = umbra_subscene_in(scene, node)->role == UMBRA_ROLE_GLOW;
    umbra_vector color = {{1, 1, 1, 1}};
    if (umbra_subscene_in(scene, node)->kind != UMBRA_SUBSCENE_STENCIL)
        UMBRA_TRY(umbra_read_vector(NULL, "color", umbra_value_at(node, 1), 4, color.numbers));
    return paint_shape(scene, umbra_node_behind(node, 0), color, is_glow,
                       umbra_float_of(node, is_glow ? 2 : 3), state);
}

/* Finds or adds the scene's image for `source` at the given size. If the scene has no room for
 * another image, what it has so far is painted first. */
static umbra_status find_image(umbra_scene *scene, umbra_image *source, const double size[2],
                               size_t *out)
{
    for (*out = 0; *out < scene->image_count; ++*out) {
        const umbra_scene_image *known = &scene->images[*out];
        if (known->source == umbra_planned(source)->storage &&
            known->image->type.shape.width == size[X] && known->image->type.shape.height == size[Y])
            return UMBRA_OK;
    }
    if (scene->is_trial)
        return UMBRA_OK;
    if (scene->image_count == UMBRA_SCENE_IMAGES && umbra_scene_is_copied(scene))
        return UMBRA_UNSUPPORTED("'src' is made of more than %d images: give it a size, as with "
                                 "render{size = {width, height}}",
                                 UMBRA_SCENE_IMAGES);
    if (scene->image_count == UMBRA_SCENE_IMAGES)
        UMBRA_TRY(umbra_scene_paint(scene, NULL));
    *out = scene->image_count++;
    scene->images[*out] = (umbra_scene_image){umbra_planned(source)->storage, source};
    return umbra_shrink_to(scene->call, size, &scene->images[*out].image);
}

/* Shrinks the image as `resample` does. Scattered copies instead share a few sizes, each a quarter
 * of the one before. */
static umbra_status add_image(umbra_scene *scene, const umbra_node *node, umbra_paint_state state,
                              const double scale[2])
{
    umbra_image *source;
    size_t index;
    UMBRA_TRY(umbra_scene_input(scene, node, umbra_source_of(node), (umbra_frame){0}, &source));
    const double from[] = {source->type.shape.width, source->type.shape.height};
    const float step[] = {(float)(scene->step / scale[X]), (float)(scene->step / scale[Y])};
    double size[2];
    umbra_vector numbers;
    for (int axis = X; axis <= Y; axis++) {
        double quarters = exp2(2 * floor(log2(fmax((double)step[axis], 1)) / 2));
        size[axis] = state.is_scattered ? ceil(from[axis] / quarters)
                                        : umbra_detail_needed(from[axis], step[axis]);
        double share = size[axis] / from[axis];
        numbers.numbers[axis] = (float)share;
        numbers.numbers[2 + axis] =
            umbra_shrinks(step) ? (float)fmin(fmax(step[axis] * share, 1), 16) : 1;
    }
    UMBRA_TRY(find_image(scene, source, size, &index));
    scene->reach = 0;
    UMBRA_TRY(
        start_paint(scene, (umbra_vector){{1, 1, 1, 1}}, IS_LAYER, (umbra_vector){{0, 1}}, state));
    return umbra_add_image(scene, index, source->type.shape, state.view, &numbers);
}

static umbra_status add_layer(umbra_scene *scene, const umbra_node *node, umbra_paint_state state)
{
    if (umbra_subscene_in(scene, node)->role == UMBRA_ROLE_PLACE) {
        const double scale[] = {state.view.scale * fabs(umbra_number_of(node, "scale", X)),
                                state.view.scale * fabs(umbra_number_of(node, "scale", Y))};
        state.view = umbra_view_placed(scene, node, state.view);
        return umbra_add_source(scene, node, state, scale);
    }
    umbra_links paints = {0};
    umbra_status status = umbra_list_links(scene, node, NULL, &paints);
    if (status == UMBRA_OK && umbra_subscene_in(scene, node)->base)
        status = add_layer(scene, umbra_subscene_in(scene, node)->base->node, state);
    if (status == UMBRA_OK)
        status = umbra_add_paints(scene, &paints, state);
    free(paints.items);
    return status;
}

umbra_status umbra_add_source(umbra_scene *scene, const umbra_node *node, umbra_paint_state state,
                              const double scale[2])
{
    return umbra_source_of(node)->type.shape.width
               ? add_image(scene, node, state, scale)
               : add_layer(scene, umbra_node_behind(node, 0), state);
}

umbra_status umbra_add_paints(umbra_scene *scene, const umbra_links *paints,
                              umbra_paint_state state)
{
    for (size_t i = paints->count; i-- > 0;) {
        const umbra_node *paint = paints->items[i];
        if (umbra_subscene_in(scene, paint)->role != UMBRA_ROLE_BLEND) {
            UMBRA_TRY(add_painted_shape(scene, paint, state));
            continue;
        }
        umbra_paint_state top = state;
        top.mode = state.mode ? state.mode : umbra_choice_of(paint, "mode");
        top.opacity *= umbra_number_of(paint, "opacity", 0);
        UMBRA_TRY(add_layer(scene, umbra_node_behind(paint, 1), top));
    }
    return UMBRA_OK;
}
