/* `dilate` and `erode`: the maximum or minimum over a square or a disc. Reading a pixel twice does
 * not change either, so a disc is covered with overlapping squares: a grid of them inside, and one
 * in each corner of its stepped rim. */
#include "composites/window.h"

#include <math.h>

enum { SQUARE, DISC };

/* Offsets within one quadrant of a disc. */
typedef struct cover {
    int limit; /* the radius squared */
    int reach; /* the radius of each square */
    size_t lone_pixels;
    UMBRA_ARRAY(double) offsets;
} cover;

/* The x of the last pixel in `row` that is inside the disc, or -1 if there is none. */
static int half_chord(const cover *disc, int row)
{
    return row * row > disc->limit ? -1 : (int)sqrt(disc->limit - row * row);
}

static umbra_status add_offset(cover *disc, int x, int y)
{
    UMBRA_TRY(UMBRA_PUSH(disc->offsets, x));
    return UMBRA_PUSH(disc->offsets, y);
}

static bool holds_square(const cover *disc, int x, int y)
{
    return x + disc->reach <= half_chord(disc, y + disc->reach);
}

/* Where a point of the grid lies outside the disc, a square is also added where the grid's line
 * meets the rim. */
static umbra_status add_squares(cover *disc)
{
    int side = 2 * disc->reach + 1;
    for (int y = 0; holds_square(disc, 0, y); y++) {
        int last = half_chord(disc, y + disc->reach) - disc->reach;
        for (int x = 0; x <= last; x += side)
            if (x < last && (y % side == 0 || !holds_square(disc, x, y + 1)))
                UMBRA_TRY(add_offset(disc, x, y));
        if (y % side == 0 || !holds_square(disc, last, y + 1))
            UMBRA_TRY(add_offset(disc, last, y));
    }
    return UMBRA_OK;
}

/* A square fits every row but the outermost, unless the disc is tiny. */
static umbra_status cover_disc(cover *disc)
{
    int top = half_chord(disc, 0);
    disc->reach = UMBRA_MIN(half_chord(disc, top - 1), (int)sqrt(disc->limit / 2.0));
    for (int x = 0; half_chord(disc, top) < disc->reach && x <= half_chord(disc, top); x++) {
        UMBRA_TRY(add_offset(disc, x, top));
        UMBRA_TRY(add_offset(disc, top, x));
    }
    size_t before_squares = disc->offsets.count;
    UMBRA_TRY(add_squares(disc));
    disc->lone_pixels = (disc->reach ? before_squares : disc->offsets.count) / 2;
    return UMBRA_OK;
}

static umbra_status lower_cover(const umbra_call *call, umbra_gathering gather, const cover *disc,
                                const umbra_arg *items, umbra_image **image)
{
    umbra_image *squares = *image;
    if (disc->reach > 0)
        UMBRA_TRY(umbra_gather_rectangle(
            call, (umbra_rectangle){gather, {disc->reach, disc->reach}, false}, &squares));
    umbra_footprint footprint = umbra_footprint_within(half_chord(disc, 0), half_chord(disc, 0));
    umbra_helper helper = {"filter/parts/window_disc.glsl", .footprint = &footprint};
    umbra_arg offsets = {"offsets", UMBRA_ARG_ITEMS, disc->offsets.count / 2, {.items = items}};
    return umbra_lower_helper(
        call, &helper,
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_IMAGE("squares", squares), offsets,
                   UMBRA_NUMBER("GATHER", gather),
                   UMBRA_NUMBER("lone_pixels", (double)disc->lone_pixels),
                   umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                   umbra_forward_option(call->node, UMBRA_OPTION_EDGE), umbra_dst_arg(call->dst)),
        image);
}

static umbra_status lower_disc(const umbra_call *call, umbra_gathering gather, double radius,
                               umbra_image **image)
{
    cover disc = {.limit = (int)(radius * radius)};
    umbra_status status = cover_disc(&disc);
    size_t count = disc.offsets.count / 2;
    umbra_arg *items = status == UMBRA_OK ? calloc(count + 1, sizeof *items) : NULL;
    for (size_t i = 0; items && i < count; i++)
        items[i] = (umbra_arg){NULL, UMBRA_ARG_NUMBERS, 2, {.numbers = disc.offsets.items + 2 * i}};
    status = items ? lower_cover(call, gather, &disc, items, image) : UMBRA_NO_MEMORY();
    free(items);
    free(disc.offsets.items);
    return status;
}

static umbra_status lower_extreme(const umbra_call *call, umbra_gathering gather,
                                  umbra_image **image)
{
    double radius = umbra_number_of(call->node, "radius", 0);
    UMBRA_TRY(umbra_image_of(call, "src", image));
    UMBRA_TRY(UMBRA_WARM_UP_FOR(call, "radius", 0, 3, 100));
    if (umbra_choice_of(call->node, "shape") == DISC && radius >= 1)
        return lower_disc(call, gather, radius, image);
    return umbra_gather_rectangle(
        call, (umbra_rectangle){gather, {floor(radius), floor(radius)}, true}, image);
}

static umbra_status dilate(const umbra_call *call, umbra_image **out)
{
    return lower_extreme(call, UMBRA_GREATEST, out);
}

static umbra_status erode(const umbra_call *call, umbra_image **out)
{
    return lower_extreme(call, UMBRA_LEAST, out);
}

const umbra_kernel_class umbra_composite_dilate = {.infer = umbra_keep_size, .lower = dilate};
const umbra_kernel_class umbra_composite_erode = {.infer = umbra_keep_size, .lower = erode};
