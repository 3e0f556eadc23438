/* A blur whose sigma differs at each pixel. Each pixel reads the level of a pyramid at which the
 * rest of its Gaussian takes few taps. The levels extend past the image's sides, so every edge mode
 * works. */
#include "composites/blur_varying.h"

enum { LEVELS = 5 };

umbra_status umbra_blur_varying(const umbra_call *call, umbra_image **image)
{
    /* Each level's margin is what the next level's taps need. blur_varying.glsl has the same
     * rule. */
    static const double margins[LEVELS + 1] = {0, 142, 70, 34, 16, 7};
    umbra_arg alpha = umbra_forward_option(call->node, UMBRA_OPTION_ALPHA);
    umbra_arg edge = umbra_forward_option(call->node, UMBRA_OPTION_EDGE);
    umbra_image *levels[LEVELS + 1] = {*image};
    for (int i = 1; i <= LEVELS; i++)
        UMBRA_TRY(umbra_lower_helper(
            call, &(umbra_helper){.path = "filter/parts/blur_halve.glsl"},
            UMBRA_ARGS(UMBRA_IMAGE("src", levels[i - 1]), UMBRA_BOOLEAN("premultiplies", i == 1),
                       alpha, edge, UMBRA_NUMBER("first", margins[i - 1] - 2 * margins[i] - 2),
                       UMBRA_NUMBERS(
                           "size", (double)umbra_divide_up(call->width, 1U << i) + 2 * margins[i],
                           (double)umbra_divide_up(call->height, 1U << i) + 2 * margins[i])),
            &levels[i]));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/parts/blur_varying.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), umbra_forward(call->node, "sigma", "sigma"),
                   UMBRA_IMAGE("by_2", levels[1]), UMBRA_IMAGE("by_4", levels[2]),
                   UMBRA_IMAGE("by_8", levels[3]), UMBRA_IMAGE("by_16", levels[4]),
                   UMBRA_IMAGE("by_32", levels[5]), alpha, edge, umbra_dst_arg(call->dst)),
        image);
}
