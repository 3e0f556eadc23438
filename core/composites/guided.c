/* The guided filter. In each window a channel is fitted as a linear function of the guide, and each
 * pixel takes the mean of the fits that cover it. */
#include "composites/composite.h"
#include "lower/light.h"

#include <math.h>

static umbra_status infer_guided(umbra_node *node)
{
    return umbra_keep_size_with(node, "guide");
}

/* Replaces `*image` by its mean over the radius, along the axes that are given as 1. */
static umbra_status box_mean(const umbra_call *call, int along_x, int along_y, umbra_image **image)
{
    double radius = umbra_number_of(call->node, "radius", 0);
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/box_blur.glsl"},
        UMBRA_ARGS(
            UMBRA_IMAGE("src", *image), UMBRA_NUMBERS("radius", along_x * radius, along_y * radius),
            UMBRA_TEXT("alpha", "data"), umbra_forward_option(call->node, UMBRA_OPTION_EDGE)),
        image);
}

/* The mean of a pixel kernel's result over each window. */
static umbra_status windowed(const umbra_call *call, const char *path, const umbra_arg *args,
                             size_t count, umbra_image **out)
{
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = path}, args, count, out));
    return box_mean(call, 1, 1, out);
}

/* A variance that is the difference of two float means is off by about 1e-8. At an epsilon of 1e-5,
 * that changes the result by a 16-bit level. Central moments avoid the error, at a cost that grows
 * with the radius. */
static bool needs_central_moments(const umbra_node *node)
{
    return umbra_number_of(node, "epsilon", 0) < 1e-5F;
}

static umbra_status terms(const umbra_call *call, umbra_image *src, umbra_image *guide,
                          const char *which, umbra_image **out)
{
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/parts/guided_moments.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_IMAGE("guide", guide), UMBRA_TEXT("which", which),
                   UMBRA_BOOLEAN("is_grey", umbra_is_field(guide)),
                   UMBRA_BOOLEAN("is_factor", needs_central_moments(call->node)),
                   umbra_forward_option(call->node, UMBRA_OPTION_ALPHA)),
        out);
}

/* Replaces `*image` by its covariance with `a` in each window. */
static umbra_status covariance(const umbra_call *call, umbra_image *a, umbra_image **image)
{
    umbra_image *b = *image;
    for (int axis = 0; axis < 2; axis++) {
        umbra_image *mean_a = a, *mean_b = b;
        UMBRA_TRY(box_mean(call, !axis, axis, &mean_a));
        UMBRA_TRY(box_mean(call, !axis, axis, &mean_b));
        umbra_footprint footprint =
            umbra_footprint_along(axis, 1, 0, ceil(umbra_number_of(call->node, "radius", 0)));
        UMBRA_TRY(umbra_lower_helper(
            call,
            &(umbra_helper){.path = "filter/parts/guided_covariance.glsl", .footprint = &footprint},
            UMBRA_ARGS(UMBRA_IMAGE("a", a), UMBRA_IMAGE("b", b), UMBRA_IMAGE("within", *image),
                       UMBRA_IMAGE("mean_a", mean_a), UMBRA_IMAGE("mean_b", mean_b),
                       umbra_forward(call->node, "radius", "radius"),
                       UMBRA_BOOLEAN("is_second", axis),
                       umbra_forward_option(call->node, UMBRA_OPTION_EDGE)),
            image));
        a = mean_a;
        b = mean_b;
    }
    return UMBRA_OK;
}

/* The second moments of the guide, or of the guide and a channel, in each window. */
static umbra_status moments(const umbra_call *call, umbra_image *src, umbra_image *guide,
                            const char *which, umbra_image **out)
{
    UMBRA_TRY(terms(call, src, guide, which, out));
    if (!needs_central_moments(call->node))
        return box_mean(call, 1, 1, out);
    umbra_image *weighted_guide;
    UMBRA_TRY(terms(call, src, guide, "guide", &weighted_guide));
    return covariance(call, weighted_guide, out);
}

static int channels_of(const umbra_call *call, const umbra_image *src)
{
    return umbra_is_field(src) ? 1 : call->node->alpha == UMBRA_ALPHA_DATA ? 4 : 3;
}

static umbra_arg image_or_zero(const char *name, umbra_image *image)
{
    return image ? UMBRA_IMAGE(name, image) : UMBRA_NUMBER(name, 0);
}

/* Each mean is a box blur of a stored image, so this path works for any radius and any device. */
static umbra_status lower_blurs(const umbra_call *call, umbra_image *src, umbra_image *guide,
                                umbra_image **out)
{
    static const char *const channels[] = {"r", "g", "b", "a"};
    umbra_image *means, *squares = NULL, *crosses = NULL, *fits;
    const umbra_arg is_grey = UMBRA_BOOLEAN("is_grey", umbra_is_field(guide));
    UMBRA_TRY(terms(call, src, guide, "guide", &means));
    UMBRA_TRY(box_mean(call, 1, 1, &means));
    if (!umbra_is_field(guide) || needs_central_moments(call->node))
        UMBRA_TRY(moments(call, src, guide, "squares", &squares));
    if (!umbra_is_field(guide))
        UMBRA_TRY(moments(call, src, guide, "crosses", &crosses));
    *out = src;
    for (int i = 0; i < channels_of(call, src); i++) {
        umbra_image *products = NULL;
        const umbra_arg which = UMBRA_TEXT("which", channels[i]);
        if (umbra_was_given(call->node, "guide") || i == 3)
            UMBRA_TRY(moments(call, src, guide, channels[i], &products));
        UMBRA_TRY(windowed(
            call, "filter/parts/guided_fit.glsl",
            UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_IMAGE("means", means),
                       image_or_zero("squares", squares), image_or_zero("crosses", crosses),
                       image_or_zero("products", products), which, is_grey,
                       umbra_forward(call->node, "epsilon", "epsilon"),
                       UMBRA_BOOLEAN("is_own", !products),
                       UMBRA_BOOLEAN("is_central", needs_central_moments(call->node)),
                       umbra_forward_option(call->node, UMBRA_OPTION_ALPHA)),
            &fits));
        UMBRA_TRY(umbra_lower_helper(
            call, &(umbra_helper){.path = "filter/parts/guided_apply.glsl"},
            UMBRA_ARGS(UMBRA_IMAGE("so_far", *out), UMBRA_IMAGE("guide", guide), is_grey,
                       UMBRA_IMAGE("means", means), UMBRA_IMAGE("fits", fits), which),
            out));
    }
    return UMBRA_OK;
}

/* The height of the image of fits. filter/parts/guided_band.glsl describes its layout. */
static double rows_of_fits(const umbra_call *call, const umbra_image *src)
{
    return channels_of(call, src) * (double)umbra_round_up(call->height, 2);
}

/* A file that is read in tiles never has whole rows on the device. */
static bool can_hold_fits(const umbra_call *call, const umbra_image *src)
{
    umbra_image_shape fits = {call->node->reads_large_file ? 1 : call->width,
                              (uint32_t)rows_of_fits(call, src), UMBRA_RGBA32F,
                              .layers = call->layers};
    return umbra_check_extent(umbra_traits_of(call->node), fits) == UMBRA_OK;
}

static bool suits_bands(const umbra_call *call, const umbra_image *src)
{
    return umbra_costs_of(call->node)->has_fast_shared_memory && !umbra_is_general(call) &&
           umbra_number_of(call->node, "radius", 0) <= UMBRA_MOST_SEPARABLE_REACH &&
           !needs_central_moments(call->node) && can_hold_fits(call, src);
}

/* The means are taken in shared memory, and only the fits are stored. */
static umbra_status lower_bands(const umbra_call *call, umbra_image *src, umbra_image *guide,
                                umbra_image **out)
{
    double radius = umbra_number_of(call->node, "radius", 0), reach = ceil(radius);
    double channels = channels_of(call, src);
    umbra_footprint window = umbra_footprint_within(reach, reach),
                    of_picture = umbra_footprint_within(reach, reach + 1),
                    of_fits = umbra_footprint_within(reach, channels * (reach + 2));
    of_picture.to_source[1][1] = 1 / channels;
    of_fits.to_source[1][1] = channels;
#define SHARED_ARGS                                                                               \
    UMBRA_IMAGE("src", src), UMBRA_IMAGE("guide", guide), UMBRA_NUMBER("radius", radius),         \
        UMBRA_NUMBERS("REACH", reach, reach),                                                     \
        UMBRA_NUMBERS("WHOLE", floor(radius), floor(radius)), UMBRA_NUMBER("CHANNELS", channels), \
        UMBRA_BOOLEAN("IS_GREY", umbra_is_field(guide)),                                          \
        umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),                                     \
        umbra_forward_option(call->node, UMBRA_OPTION_EDGE)
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){"filter/parts/guided_band_fit.glsl", .footprint = &of_picture},
        UMBRA_ARGS(SHARED_ARGS, umbra_forward(call->node, "epsilon", "epsilon"),
                   UMBRA_BOOLEAN("IS_OWN", !umbra_was_given(call->node, "guide")),
                   UMBRA_NUMBERS("size", call->width, rows_of_fits(call, src))),
        out));
    return umbra_lower_helper(
        call,
        &(umbra_helper){"filter/parts/guided_band_apply.glsl", .footprint = &window,
                        .last_footprint = &of_fits},
        UMBRA_ARGS(SHARED_ARGS, UMBRA_IMAGE("fits", *out), UMBRA_SIZE_OF(src)), out);
#undef SHARED_ARGS
}

static umbra_status lower_guide(const umbra_call *call, umbra_image **out)
{
    umbra_image *given = umbra_forward(call->node, "guide", NULL).as.image, *light;
    UMBRA_TRY(umbra_input_of(call, given, out));
    if (call->node->alpha == UMBRA_ALPHA_DATA || !umbra_may_glow(call, &given->type))
        return UMBRA_OK;
    UMBRA_TRY(umbra_split_light(call, out, &light));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/parts/guided_glowing_guide.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("surface", *out), UMBRA_IMAGE("light", light)), out);
}

static umbra_status guided(const umbra_call *call, umbra_image **out)
{
    umbra_image *src, *guide;
    /* The default epsilon never needs central moments, so a warm-up is needed only if one was
     * given. */
    UMBRA_TRY(UMBRA_WARM_UP_FOR(call, "epsilon", 1e-12, 1));
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    guide = src;
    if (umbra_was_given(call->node, "guide"))
        UMBRA_TRY(lower_guide(call, &guide));
    UMBRA_TRY((suits_bands(call, src) ? lower_bands : lower_blurs)(call, src, guide, out));
    if (umbra_is_field(src))
        UMBRA_TRY(umbra_take_first_channel(call, out));
    return umbra_deliver(call, out);
}

const umbra_kernel_class umbra_composite_guided = {.infer = infer_guided, .lower = guided};
