/* A contact sheet. Each image is copied to its place, so the cost follows the sheet's area. */
#include "composites/composite.h"

#include <math.h>

enum { X, Y };

typedef struct grid {
    double counts[2], cell[2], size[2];
} grid;

static grid lay_out(const umbra_node *node)
{
    const umbra_arg *images = node->given[0];
    double count = (double)images->count;
    grid out = {.counts[X] = umbra_was_given(node, "columns")
                                 ? fmin(umbra_number_of(node, "columns", 0), count)
                                 : ceil(sqrt(count))};
    out.counts[Y] = ceil(count / out.counts[X]);
    for (size_t i = 0; i < images->count; i++) {
        out.cell[X] = fmax(out.cell[X], images->as.items[i].as.image->type.shape.width);
        out.cell[Y] = fmax(out.cell[Y], images->as.items[i].as.image->type.shape.height);
    }
    for (int axis = X; axis <= Y; axis++) {
        double gap = umbra_number_of(node, "gap", axis);
        out.cell[axis] =
            umbra_was_given(node, "cell") ? umbra_number_of(node, "cell", axis) : out.cell[axis];
        out.size[axis] = fmin(out.counts[axis] * (out.cell[axis] + gap) - gap, UINT32_MAX);
    }
    return out;
}

static umbra_status infer_montage(umbra_node *node)
{
    UMBRA_TRY(umbra_infer_from_list(node));
    umbra_type background = {.shape.format = UMBRA_RGBA32F,
                             .range = umbra_interval_at(node, umbra_key_of(node, "background"))};
    node->results->type = umbra_common_type(&node->results->type, &background);
    if (node->layers)
        return UMBRA_BAD_ARGUMENT("the sheet is a flat image, so it cannot have layers");
    grid sheet = lay_out(node);
    if (sheet.cell[X] == 0)
        return UMBRA_FAIL(UMBRA_ERROR_UNSIZED, "none of 'images' has a size: give a `cell`");
    if (node->width && (node->width != sheet.size[X] || node->height != sheet.size[Y]))
        return UMBRA_BAD_ARGUMENT("the sheet is %.0f x %.0f, but '%s' is %u x %u", sheet.size[X],
                                  sheet.size[Y], node->dst ? "dst" : "size", node->width,
                                  node->height);
    node->width = (uint32_t)sheet.size[X];
    node->height = (uint32_t)sheet.size[Y];
    return UMBRA_OK;
}

static umbra_status paste(const umbra_call *call, const grid *sheet, size_t index,
                          umbra_image *canvas)
{
    umbra_image *image, *pixels;
    UMBRA_TRY(umbra_input_in(
        call, call->node->given[0]->as.items[index].as.image,
        (umbra_frame){(uint32_t)sheet->cell[X], .height = (uint32_t)sheet->cell[Y]}, &image));
    if (image->type.shape.width > sheet->cell[X] || image->type.shape.height > sheet->cell[Y] ||
        umbra_is_general(call))
        UMBRA_TRY(
            umbra_lower_helper(call, &(umbra_helper){.path = "geometry/resize.glsl"},
                               UMBRA_ARGS(UMBRA_IMAGE("src", image),
                                          UMBRA_NUMBERS("fit", sheet->cell[X], sheet->cell[Y]),
                                          UMBRA_BOOLEAN("enlarge", false)),
                               &image));
    umbra_region region = {.size = {image->type.shape.width, image->type.shape.height}};
    const size_t place[] = {index % (size_t)sheet->counts[X], index / (size_t)sheet->counts[X]};
    for (int axis = X; axis <= Y; axis++)
        region.to[axis] =
            place[axis] * (uint64_t)(sheet->cell[axis] + umbra_number_of(call->node, "gap", axis)) +
            ((uint64_t)sheet->cell[axis] - region.size[axis]) / 2;
    UMBRA_TRY(umbra_scratch_layers(call, image->type.shape.width, image->type.shape.height,
                                   canvas->type.shape.format, &pixels));
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "color/blend.glsl"},
                                 UMBRA_ARGS(umbra_forward(call->node, "background", "src"),
                                            UMBRA_IMAGE("top", image), UMBRA_IMAGE("dst", pixels)),
                                 NULL));
    return umbra_record_copy(umbra_recording_of(call), pixels, canvas, &region);
}

static umbra_status montage(const umbra_call *call, umbra_image **out)
{
    grid sheet = lay_out(call->node);
    UMBRA_TRY(umbra_scratch_layers(call, call->width, call->height,
                                   call->dst ? call->dst->type.shape.format : UMBRA_RGBA32F, out));
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "generate/solid.glsl"},
        UMBRA_ARGS(umbra_forward(call->node, "background", "color"), UMBRA_IMAGE("dst", *out)),
        NULL));
    for (size_t i = 0; i < call->node->given[0]->count; i++)
        UMBRA_TRY(paste(call, &sheet, i, *out));
    return umbra_deliver(call, out);
}

const umbra_kernel_class umbra_composite_montage = {
    .infer = infer_montage, .lower = montage, .sizes_inputs = true};
