/* `bricks` is a single helper kernel. It is a composite because the type of its result depends on
 * `output`. */
#include "composites/composite.h"

enum { DISTANCE, CELL, UV };

/* An endless kernel takes no size from its inputs by the general rules, so this takes it from any
 * argument that is an image. */
static umbra_status infer_bricks(umbra_node *node)
{
    int output = umbra_choice_of(node, "output");
    for (size_t i = 0; i < node->program->signature.info.param_count; i++) {
        const umbra_image *image = umbra_image_in(node->given[i]);
        umbra_image_shape own = image ? image->type.shape : (umbra_image_shape){0};
        if (own.width * own.height <= 1)
            continue;
        if (node->width && (own.width != node->width || own.height != node->height))
            return UMBRA_BAD_ARGUMENT("'%s' is %u x %u, but the pass is %u x %u",
                                      node->program->keys[i], own.width, own.height, node->width,
                                      node->height);
        node->width = own.width;
        node->height = own.height;
    }
    node->results->type.shape.format = output == UV ? UMBRA_RGBA32F : UMBRA_R32F;
    node->results->type.meaning = output == DISTANCE ? UMBRA_DISTANCE : UMBRA_COLOR;
    return UMBRA_OK;
}

static umbra_status bricks(const umbra_call *call, umbra_image **out)
{
    umbra_arg args[16] = {UMBRA_NUMBERS("size", call->width, call->height)};
    size_t count = call->node->program->signature.info.param_count;
    for (size_t i = 0; i < count; i++)
        args[i + 1] =
            umbra_forward(call->node, call->node->program->keys[i], call->node->program->keys[i]);
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "material/parts/bricks_at.glsl", .is_evaluated = true}, args,
        count + 1, out));
    if (!umbra_is_field(call->node->results))
        return umbra_deliver(call, out);
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "math/channel.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), UMBRA_TEXT("which", "r"), umbra_dst_arg(call->dst)),
        out));
    (*out)->type.meaning = call->node->results->type.meaning;
    return UMBRA_OK;
}

const umbra_kernel_class umbra_composite_bricks = {
    .infer = infer_bricks, .lower = bricks, .is_endless = true};
