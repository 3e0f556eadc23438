#include "graph/arguments.h"
#include "graph/infer.h"

static umbra_status check_scales(const umbra_node *node, const umbra_parameter *param)
{
    for (int axis = 0; param->scale.by && axis < 2; axis++)
        if (!(umbra_scale_of(node, param, axis) >= 1e-6 &&
              umbra_scale_of(node, param, axis) <= 1e6))
            return UMBRA_MISMATCH(
                param->scale.by->info.name,
                umbra_value_at(node, umbra_key_of(node, param->scale.by->info.name)),
                "a scale from 1e-6 to 1e6");
    return UMBRA_OK;
}

/* The slack stops the rounding error of a scale such as 1/3 from adding a pixel. */
static uint32_t scaled_side(const umbra_node *node, const umbra_parameter *param, int axis,
                            uint32_t side)
{
    double scale = umbra_scale_of(node, param, axis);
    double slack = scale == floor(scale) ? 1 : 1 - 1e-7;
    return (uint32_t)fmin(ceil(side / scale * slack), UINT32_MAX);
}

/* Inputs that are read at the same pixel must have the size of the pass. Sampled inputs give the
 * pass a size only if nothing else does. */
static umbra_status take_size_from_inputs(umbra_node *node, bool per_pixel)
{
    const char *giver = node->dst ? "dst" : "size";
    for (size_t i = 0; i < umbra_param_count(node); i++) {
        const umbra_parameter *param = umbra_param_at(node, i);
        const umbra_image *image = umbra_image_in(node->given[i]);
        if (!image || !param->info.takes_image ||
            (param->kind == UMBRA_PARAMETER_VALUE) != per_pixel ||
            (per_pixel && umbra_is_one_pixel(image)))
            continue;
        umbra_image_shape shape = image->type.shape;
        UMBRA_TRY(check_scales(node, param));
        if (!node->width && !param->info.is_lookup) {
            node->width = scaled_side(node, param, 0, shape.width);
            node->height = scaled_side(node, param, 1, shape.height);
            node->layers = node->layers || param->is_flattened ? node->layers : shape.layers;
            giver = param->info.name;
        } else if (per_pixel && shape.width &&
                   (shape.width != node->width || shape.height != node->height)) {
            return UMBRA_BAD_ARGUMENT(
                "'%s' is %u x %u, but '%s' is %u x %u: position it with `place`, or `resize` it",
                param->info.name, shape.width, shape.height, giver, node->width, node->height);
        }
    }
    return UMBRA_OK;
}

/* An image of one pixel acts as a constant. It makes the pass 1 x 1 only if the pass has no other
 * size, and its result cannot differ from pixel to pixel. */
static void take_size_from_constants(umbra_node *node)
{
    bool has_pixel = false, varies = node->program->signature.uses_position;
    for (size_t i = 0; i < umbra_param_count(node); i++) {
        const umbra_parameter *param = umbra_param_at(node, i);
        const umbra_image *image = umbra_image_in(node->given[i]);
        if (!image || param->kind != UMBRA_PARAMETER_VALUE)
            continue;
        has_pixel |= umbra_is_one_pixel(image);
        if (!umbra_is_sized(image) && !image->type.is_constant)
            return;
        /* The exception is a colour in the first argument, which is the picture to work on, however
         * small it is. */
        varies &= image->kind != UMBRA_PLANNED &&
                  (i > 0 || !umbra_is_one_pixel(image) || param->layout.rows != 4);
    }
    if (has_pixel && !varies)
        node->width = node->height = 1;
}

umbra_status umbra_infer_size(umbra_node *node)
{
    if (node->program->class->is_endless)
        return UMBRA_OK;
    UMBRA_TRY(take_size_from_inputs(node, true));
    UMBRA_TRY(take_size_from_inputs(node, false));
    if (!node->width)
        take_size_from_constants(node);
    return UMBRA_OK;
}
