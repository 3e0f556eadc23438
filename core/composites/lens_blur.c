/* With one radius for the whole image, this is a convolution with a disc. With a radius for each
 * pixel, each pixel gathers its own disc, from the level of a pyramid at which that takes few
 * samples. */
#include "composites/composite.h"

#include <math.h>

enum { LEVELS = 4 };

/* The images of one level, in the order of the kernel's results. */
enum { COLOR, SHARPNESS, PYRAMIDS };

static umbra_status convolve_with_disc(const umbra_call *call, umbra_image **image)
{
    double radius = fmax(umbra_number_of(call->node, "radius", 0), 0.5);
    size_t reach = (size_t)ceil(radius - 0.5), side = 2 * reach + 1;
    double *weights = calloc(side * side, sizeof *weights);
    if (!weights)
        return UMBRA_NO_MEMORY();
    for (size_t y = 0; y < side; y++) {
        for (size_t x = 0; x < side; x++) {
            double away = hypot((double)x - (double)reach, (double)y - (double)reach);
            weights[y * side + x] = fmin(fmax(radius + 0.5 - away, 0), 1);
        }
    }
    umbra_status status = umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/convolve.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image),
                   ((umbra_arg){"weights", UMBRA_ARG_NUMBERS, side * side, {.numbers = weights}}),
                   UMBRA_BOOLEAN("normalize", true),
                   umbra_forward_option(call->node, UMBRA_OPTION_EDGE),
                   umbra_forward_option(call->node, UMBRA_OPTION_ALPHA), umbra_dst_arg(call->dst)),
        image);
    free(weights);
    return status;
}

static umbra_status gather_discs(const umbra_call *call, umbra_image **image)
{
    const umbra_arg edge = umbra_forward_option(call->node, UMBRA_OPTION_EDGE),
                    alpha = umbra_forward_option(call->node, UMBRA_OPTION_ALPHA);
    umbra_image *levels[LEVELS][PYRAMIDS] = {{*image}};
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){"photo/parts/lens_blur_sharpness.glsl", .is_evaluated = true},
        UMBRA_ARGS(umbra_forward(call->node, "radius", "radius"), UMBRA_SIZE_OF(*image)),
        &levels[0][SHARPNESS]));
    for (int i = 1; i < LEVELS; i++)
        UMBRA_TRY(umbra_lower_helper(
            call, &(umbra_helper){.path = "photo/parts/lens_blur_halve.glsl"},
            UMBRA_ARGS(UMBRA_IMAGE("fine_color", levels[i - 1][COLOR]),
                       UMBRA_IMAGE("fine_sharpness", levels[i - 1][SHARPNESS]), edge, alpha),
            levels[i]));
    bool is_field = umbra_is_field(*image);
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "photo/parts/lens_blur_gather.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_IMAGE("sharpness", levels[0][SHARPNESS]),
                   UMBRA_IMAGE("color_2", levels[1][COLOR]),
                   UMBRA_IMAGE("sharpness_2", levels[1][SHARPNESS]),
                   UMBRA_IMAGE("color_4", levels[2][COLOR]),
                   UMBRA_IMAGE("sharpness_4", levels[2][SHARPNESS]),
                   UMBRA_IMAGE("color_8", levels[3][COLOR]),
                   UMBRA_IMAGE("sharpness_8", levels[3][SHARPNESS]), edge, alpha),
        image));
    if (is_field)
        UMBRA_TRY(umbra_take_first_channel(call, image));
    return umbra_deliver(call, image);
}

static umbra_status lens_blur(const umbra_call *call, umbra_image **out)
{
    UMBRA_TRY(umbra_image_of(call, "src", out));
    return umbra_forward(call->node, "radius", NULL).type == UMBRA_ARG_IMAGE
               ? gather_discs(call, out)
               : convolve_with_disc(call, out);
}

/* The radius only controls the blur, so its channels do not affect the result's format. */
static umbra_status infer_lens_blur(umbra_node *node)
{
    if (umbra_is_field(umbra_source_of(node)))
        node->results->type.shape.format = UMBRA_R32F;
    return umbra_keep_size(node);
}

const umbra_kernel_class umbra_composite_lens_blur = {.infer = infer_lens_blur, .lower = lens_blur};
