#include "composites/composite.h"

#include "graph/layers.h"

umbra_status umbra_keep_size(umbra_node *node)
{
    umbra_image_shape shape = umbra_source_of(node)->type.shape;
    if (!shape.width || (shape.width == node->width && shape.height == node->height))
        return UMBRA_OK;
    return UMBRA_BAD_ARGUMENT("'%s' is %u x %u, but '%s' is %u x %u", node->program->keys[0],
                              shape.width, shape.height, node->dst ? "dst" : "size", node->width,
                              node->height);
}

umbra_status umbra_keep_size_with(umbra_node *node, const char *name)
{
    umbra_arg other = umbra_forward(node, name, NULL);
    umbra_image_shape shape =
        other.type == UMBRA_ARG_IMAGE ? other.as.image->type.shape : (umbra_image_shape){0};
    if (shape.width && node->width && (shape.width != node->width || shape.height != node->height))
        return UMBRA_BAD_ARGUMENT("'%s' is %u x %u, but '%s' is %u x %u", name, shape.width,
                                  shape.height, node->program->keys[0], node->width, node->height);
    node->width = shape.width ? shape.width : node->width;
    node->height = shape.width ? shape.height : node->height;
    return umbra_keep_size(node);
}

umbra_status umbra_check_transient(const umbra_node *node, const char *what, uint32_t width,
                                   uint32_t height, umbra_format format)
{
    umbra_image_shape shape = {width, height, format, .layers = node->layers};
    return umbra_about(what, umbra_check_extent(umbra_traits_of(node), shape));
}

umbra_status umbra_take_first_channel(const umbra_call *call, umbra_image **image)
{
    return umbra_lower_helper(call, &(umbra_helper){.path = "math/channel.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_TEXT("which", "r")),
                              image);
}

umbra_status umbra_infer_from_list(umbra_node *node)
{
    const umbra_arg *images = node->given[0];
    if (images->type != UMBRA_ARG_ITEMS || !images->count)
        return UMBRA_MISMATCH("images", images, "a list of one image or more");
    for (size_t i = 0; i < images->count; i++) {
        const umbra_arg *item = &images->as.items[i];
        if (item->type != UMBRA_ARG_IMAGE || item->name)
            return UMBRA_MISMATCH("images", item, "a list of only images");
        UMBRA_TRY(umbra_need_layout("images", item->as.image, UMBRA_FLAT));
        node->results->type = umbra_common_type(i ? &node->results->type : &item->as.image->type,
                                                &item->as.image->type);
    }
    return UMBRA_OK;
}
