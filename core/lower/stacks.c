#include "lower/stacks.h"

#include "graph/layers.h"
#include "lower/light.h"

#include <string.h>

umbra_status umbra_take_layer(const umbra_call *call, uint32_t layer, umbra_image **image)
{
    if (!(*image)->type.shape.layers)
        return UMBRA_OK;
    return umbra_lower_helper(call, &(umbra_helper){.path = "parts/take_layer.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_NUMBER("layer", layer)),
                              image);
}

/* A shader does the copy, because NVIDIA's driver is many times slower at copying between
 * images. */
umbra_status umbra_put_layer(const umbra_call *call, umbra_image *image, umbra_image *stack,
                             uint32_t layer)
{
    umbra_image_shape shape = stack->type.shape;
    return umbra_lower_helper(call, &(umbra_helper){.path = "parts/put_layer.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("src", image), UMBRA_IMAGE("stack", stack),
                                         UMBRA_NUMBER("layer", layer),
                                         UMBRA_TEXT("filter", "nearest"),
                                         UMBRA_TEXT("FORMAT", umbra_format_name(shape.format)),
                                         UMBRA_NUMBERS("grid", shape.width, shape.height)),
                              NULL);
}

/* A node's arguments, for one of its layers. */
typedef struct flat_arguments {
    umbra_arg items[UMBRA_MAX_KEYS + 1];
    size_t count;
    umbra_arena textures; /* copies of {image, edge = ..., filter = ...} */
} flat_arguments;

static umbra_status flatten_argument(const umbra_call *call, uint32_t layer, flat_arguments *all,
                                     umbra_arg *arg)
{
    if (arg->type == UMBRA_ARG_ITEMS) {
        umbra_arg *items = umbra_arena_take(&all->textures, arg->count * sizeof *items);
        if (!items)
            return UMBRA_NO_MEMORY();
        arg->as.items = memcpy(items, arg->as.items, arg->count * sizeof *items);
        arg = items;
    }
    UMBRA_TRY(umbra_input_of(call, arg->as.image, &arg->as.image));
    return umbra_take_layer(call, layer, &arg->as.image);
}

/* A shader may read the old contents of its `dst`, so its `dst` is a copy of the layer. */
static umbra_status copy_dst_layer(const umbra_call *call, uint32_t layer, umbra_image **out)
{
    *out = call->dst;
    UMBRA_TRY(umbra_take_layer(call, layer, out));
    return umbra_convert(call, call->dst->type.shape.format, false, out);
}

static umbra_status lower_layer(const umbra_call *call, uint32_t layer, flat_arguments *args,
                                umbra_image **out)
{
    const umbra_node *node = call->node;
    const double size[] = {call->width, call->height};
    args->count = 0;
    for (size_t key = 0; node->program->keys[key]; key++) {
        const umbra_arg *given = node->given[key];
        const umbra_image *image = umbra_image_in(given);
        bool is_dst = given && given == node->options[UMBRA_OPTION_DST];
        if (!given || given == node->options[UMBRA_OPTION_SIZE] ||
            (is_dst && !node->program->shaders.count))
            continue;
        umbra_arg *arg = &args->items[args->count++];
        *arg = *given;
        if (is_dst)
            UMBRA_TRY(copy_dst_layer(call, layer, &arg->as.image));
        else if (image && (umbra_is_stack(image->type.shape.layers) || !umbra_is_sized(image)))
            UMBRA_TRY(flatten_argument(call, layer, args, arg));
    }
    args->items[args->count++] = (umbra_arg){"size", UMBRA_ARG_NUMBERS, 2, {.numbers = size}};
    return umbra_lower_program(call, node->program, &(umbra_helper){0}, args->items, args->count,
                               out);
}

static umbra_status lower_layers(const umbra_call *call, flat_arguments *args, umbra_image **out)
{
    umbra_image *stack = NULL, *flat;
    if (call->node->gives_image)
        UMBRA_TRY(umbra_scratch(call,
                                (umbra_image_shape){call->width, call->height,
                                                    call->node->results->type.shape.format,
                                                    .layers = call->layers},
                                &stack));
    for (uint32_t layer = 0; layer < umbra_layer_count(call->layers); layer++) {
        UMBRA_TRY(lower_layer(call, layer, args, &flat));
        if (stack)
            UMBRA_TRY(umbra_put_layer(call, flat, stack, layer));
    }
    *out = stack;
    if (stack)
        stack->type.meaning = call->node->results->type.meaning;
    return stack ? umbra_deliver(call, out) : UMBRA_OK;
}

static umbra_status lower_in_layout(const umbra_call *call, umbra_image **results)
{
    if (umbra_runs_layer_by_layer(call->node)) {
        flat_arguments *args = calloc(1, sizeof *args);
        if (!args)
            return UMBRA_NO_MEMORY();
        umbra_status status = lower_layers(call, args, results);
        umbra_arena_free(&args->textures);
        free(args);
        return status;
    }
    UMBRA_TRY(call->node->program->class->lower(call, results));
    /* A composite's result may still be flat, if it did not use any argument that has layers. */
    if (!call->layers || !results[0] || results[0]->type.shape.layers)
        return UMBRA_OK;
    umbra_call unmoved = *call;
    unmoved.position = NULL;
    return umbra_lower_helper(&unmoved,
                              &(umbra_helper){.path = "parts/assign.glsl", .is_evaluated = true},
                              UMBRA_ARGS(UMBRA_IMAGE("src", results[0])), results);
}

umbra_status umbra_lower_call(const umbra_call *call, umbra_image **results)
{
    return umbra_lower_with_light(call, lower_in_layout, results);
}
