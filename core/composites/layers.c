/* Making a stack of images, and taking one level or layer of a value. */
#include "graph/layers.h"
#include "composites/composite.h"
#include "lower/stacks.h"

static umbra_image *layer_of(const umbra_node *node, size_t index)
{
    return node->given[0]->as.items[index].as.image;
}

static umbra_status infer_stack(umbra_node *node)
{
    size_t count = node->given[0]->count, most = umbra_traits_of(node)->max_stack_layers;
    UMBRA_TRY(umbra_infer_from_list(node));
    if (count > most)
        return UMBRA_UNSUPPORTED("%zu layers are past the device's limit of %zu", count, most);
    if (node->dst)
        UMBRA_TRY(
            umbra_need_layers("dst", node->dst, umbra_stack_of((uint32_t)count), "the stack"));
    else if (node->layers && node->layers != umbra_stack_of((uint32_t)count))
        return UMBRA_BAD_ARGUMENT("a stack has a layer for each of its %zu images", count);
    node->layers = umbra_stack_of((uint32_t)count);
    for (size_t i = 0; i < count; i++) {
        umbra_image_shape own = layer_of(node, i)->type.shape;
        if (own.width && node->width && (own.width != node->width || own.height != node->height))
            return UMBRA_BAD_ARGUMENT("layer %zu is %u x %u, but the stack is %u x %u", i,
                                      own.width, own.height, node->width, node->height);
        node->width = own.width ? own.width : node->width;
        node->height = own.width ? own.height : node->height;
    }
    return UMBRA_OK;
}

/* If all the images have the same format, the stack can use it without loss. */
static umbra_format format_for(const umbra_call *call)
{
    const umbra_node *node = call->node;
    umbra_format format = layer_of(node, 0)->type.shape.format;
    for (size_t i = 1; i < node->given[0]->count; i++)
        if (layer_of(node, i)->type.shape.format != format)
            return node->results->type.shape.format;
    return format;
}

static umbra_status stack(const umbra_call *call, umbra_image **out)
{
    UMBRA_TRY(umbra_scratch_layers(call, call->width, call->height, format_for(call), out));
    for (uint32_t i = 0; i < umbra_layer_count(call->layers); i++) {
        umbra_image *layer;
        UMBRA_TRY(umbra_input_in(call, layer_of(call->node, i),
                                 (umbra_frame){call->width, .height = call->height}, &layer));
        UMBRA_TRY(umbra_put_layer(call, layer, *out, i));
    }
    (*out)->type.meaning = call->node->results->type.meaning;
    return umbra_deliver(call, out);
}

/* Its caller has checked the level and the layer. */
static umbra_status infer_subimage(umbra_node *node)
{
    const umbra_type *source = &umbra_source_of(node)->type;
    umbra_image_shape part =
        source->shape.width
            ? umbra_level_shape(source->shape, (uint32_t)umbra_number_of(node, "level", 0))
            : (umbra_image_shape){node->width, node->height, .layers = source->shape.layers};
    part.layers = umbra_was_given(node, "layer") ? 0 : part.layers;
    if (node->dst)
        UMBRA_TRY(umbra_need_layers("dst", node->dst, part.layers, "the pass"));
    if ((node->dst || node->options[UMBRA_OPTION_SIZE]) &&
        (node->width != part.width || node->height != part.height))
        return UMBRA_BAD_ARGUMENT("it is %u x %u, but '%s' is %u x %u", part.width, part.height,
                                  node->dst ? "dst" : "size", node->width, node->height);
    node->results->type = umbra_common_type(source, source);
    node->width = part.width;
    node->height = part.height;
    node->layers = part.layers;
    return UMBRA_OK;
}

static umbra_status subimage(const umbra_call *call, umbra_image **out)
{
    uint32_t level = (uint32_t)umbra_number_of(call->node, "level", 0);
    UMBRA_TRY(umbra_image_of(call, "src", out));
    umbra_image *whole = *out;
    if (level > 0) {
        umbra_image_shape shape = umbra_level_shape(whole->type.shape, level);
        UMBRA_TRY(umbra_scratch(call, shape, out));
        (*out)->type.meaning = whole->type.meaning;
        UMBRA_TRY(umbra_record_copy(
            umbra_recording_of(call), whole, *out,
            &(umbra_region){.size = {shape.width, shape.height}, .from_part.level = level}));
    }
    if (umbra_was_given(call->node, "layer"))
        UMBRA_TRY(umbra_take_layer(call, (uint32_t)umbra_number_of(call->node, "layer", 0), out));
    return *out == whole ? umbra_assign(call, call->dst, out) : umbra_deliver(call, out);
}

const umbra_kernel_class umbra_composite_stack = {.infer = infer_stack,
                                                  .lower = stack,
                                                  .layering = UMBRA_CHECKS_OWN_LAYOUT,
                                                  .sizes_inputs = true};
const umbra_kernel_class umbra_composite_subimage = {
    .infer = infer_subimage, .lower = subimage, .layering = UMBRA_CHECKS_OWN_LAYOUT};
