#include "scene/scene.h"

#include <stdio.h>
#include <string.h>

umbra_scene umbra_scene_begin(const umbra_call *call, const umbra_subscenes *subscenes,
                              umbra_arg background)
{
    const float *step = call->position ? umbra_planned(call->position)->step : (float[]){1, 1};
    return (umbra_scene){.call = call,
                         .subscenes = subscenes,
                         .lists = &umbra_recording_of(call)->lists,
                         .step = fmaxf(step[X], step[Y]),
                         .background = background};
}

umbra_status umbra_scene_input(const umbra_scene *scene, const umbra_node *reader,
                               umbra_image *input, umbra_frame frame, umbra_image **out)
{
    umbra_call call = *scene->call;
    call.origin = reader == call.node ? call.origin : reader;
    return umbra_input_in(&call, input, frame, out);
}

void umbra_scene_free(umbra_scene *scene)
{
    for (size_t i = 0; i < scene->outlines.count; i++)
        umbra_outline_release(scene->outlines.items[i]);
    UMBRA_FREE_ARRAY(scene->outlines);
    UMBRA_FREE_ARRAY(scene->figures);
    UMBRA_FREE_ARRAY(scene->shapes);
    umbra_index_free(&scene->packed);
}

bool umbra_scene_shows(const umbra_scene *scene, umbra_box box)
{
    const umbra_call *call = scene->call;
    if (!umbra_scene_paints(scene) || call->position || umbra_scene_is_copied(scene))
        return box.low.x <= box.high.x;
    return umbra_boxes_meet(box, (umbra_box){{0, 0}, {call->width, call->height}});
}

double umbra_scene_radius(const umbra_scene *scene)
{
    double radius = 0;
    for (size_t i = 0; i < scene->figures.count; i++) {
        umbra_box box = scene->figures.items[i].box;
        radius = fmax(radius, hypot(fmax(-box.low.x, box.high.x), fmax(-box.low.y, box.high.y)));
    }
    return radius;
}

/* Addresses are stored as floats, which hold integers exactly up to 2^24. */
umbra_status umbra_scene_pack(umbra_scene *scene, const void *vectors, size_t count, uint32_t *out)
{
    umbra_vectors *lists = scene->lists;
    size_t most = UMBRA_MIN(
        umbra_traits_of(scene->call->node)->max_storage_bytes / sizeof(umbra_vector), 1 << 24);
    if (lists->count + count > most)
        return UMBRA_UNSUPPORTED("the command buffer's shapes take more than %zu MiB: render some "
                                 "of them first",
                                 most * sizeof(umbra_vector) >> 20);
    *out = (uint32_t)lists->count;
    UMBRA_TRY(UMBRA_RESERVE(*lists, count + 1));
    if (vectors)
        memcpy(lists->items + *out, vectors, count * sizeof(umbra_vector));
    else
        memset(lists->items + *out, 0, count * sizeof(umbra_vector));
    lists->count += count;
    return UMBRA_OK;
}

umbra_status umbra_scene_pack_outline(umbra_scene *scene, umbra_outline *outline, uint32_t *out)
{
    if (umbra_index_find(&scene->packed, umbra_address_key(outline), out))
        return UMBRA_OK;
    UMBRA_TRY(UMBRA_PUSH(scene->outlines, outline));
    umbra_outline_retain(outline);
    UMBRA_TRY(umbra_scene_pack(scene, outline->vectors, outline->vector_count, out));
    return umbra_index_set(&scene->packed, umbra_address_key(outline), *out);
}

umbra_status umbra_scene_pass(umbra_scene *scene, const char *name, const umbra_arg *args,
                              size_t count, double iterations, umbra_image **out)
{
    enum { INSTRUCTIONS_PER_ITERATION = 64 };
    static const char *const names[] = {"first", "second", "third", "fourth"};
    const umbra_call *call = scene->call;
    umbra_arg all[20] = {UMBRA_NUMBERS("size", call->width, call->height),
                         UMBRA_BOOLEAN("is_placed", call->position != NULL),
                         call->position ? UMBRA_IMAGE("position", call->position)
                                        : UMBRA_NUMBER("position", 0)};
    memcpy(all + 3, args, count * sizeof *args);
    count += 3;
    /* Unused image arguments are never read, so any image can fill them. */
    umbra_image *any = scene->image_count ? scene->images[0].image : scene->mask;
    for (size_t i = 0; any && i < UMBRA_SCENE_IMAGES; i++)
        all[count++] = UMBRA_IMAGE(names[i], i < scene->image_count ? scene->images[i].image : any);
    if (any)
        all[count++] = UMBRA_IMAGE("mask", scene->mask ? scene->mask : any);

    uint32_t features = scene->features | (scene->mask ? 1u << UMBRA_USES_MASK : 0);
    /* These features depend on numbers, so a general shader always has them. */
    if (umbra_is_general(call))
        features |= 1u << UMBRA_USES_LONG_FIGURES | 1u << UMBRA_USES_LONG_REACH;
    all[count++] = UMBRA_NUMBER("FEATURES", features);

    char path[64];
    umbra_text shapes = {0};
    umbra_call unmoved = *call;
    unmoved.position = NULL;
    snprintf(path, sizeof path, "sdf/parts/%s%s.glsl", name, any ? "_of_images" : "");
    umbra_print_shapes(&scene->shapes, &shapes);
    umbra_status status = umbra_text_status(&shapes);
    if (status == UMBRA_OK)
        status = umbra_lower_helper(
            &unmoved, &(umbra_helper){path, shapes.bytes, .is_evaluated = true}, all, count, out);
    umbra_text_free(&shapes);
    UMBRA_TRY(status);
    umbra_plan *plan = &umbra_recording_of(call)->plan;
    plan->costs.items[plan->costs.count - 1] = (float)(INSTRUCTIONS_PER_ITERATION * iterations);
    return UMBRA_OK;
}
