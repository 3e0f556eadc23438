/* A histogram for each tile, a curve from each, and a pixel pass that follows those. */
#include "composites/scan.h"

#include <math.h>

enum { X, Y, LEVELS = 256, PIECE = 128, GROUP_WIDTH = 16, GROUP_HEIGHT = 8 };

static umbra_status equalize(const umbra_call *call, umbra_image **out)
{
    const double size[] = {call->width, call->height};
    double tiles[2], pieces[2], clip = umbra_number_of(call, "clip", 0);
    for (int axis = X; axis <= Y; axis++) {
        tiles[axis] = fmin(umbra_number_of(call, "tiles", axis), size[axis]);
        pieces[axis] = ceil(size[axis] / tiles[axis] / PIECE);
    }
    uint32_t count = (uint32_t)(tiles[X] * tiles[Y]);
    umbra_arg tiling = UMBRA_NUMBERS("tiles", tiles[X], tiles[Y]);
    umbra_buffer *histograms;
    umbra_image *src, *curves;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    UMBRA_TRY(umbra_zeroed_words(call, (size_t)LEVELS * count, &histograms));
    UMBRA_TRY(umbra_scratch(call, LEVELS, count, UMBRA_R32F, &curves));
    UMBRA_TRY(umbra_expand_part(call, &(umbra_part){.path = "color/parts/equalize_count.glsl"},
                                UMBRA_ARGS(UMBRA_IMAGE("src", src),
                                           UMBRA_BUFFER("histograms", histograms), tiling,
                                           UMBRA_NUMBERS("pieces", pieces[X], pieces[Y]),
                                           UMBRA_NUMBERS("grid", tiles[X] * pieces[X] * GROUP_WIDTH,
                                                         tiles[Y] * pieces[Y] * GROUP_HEIGHT)),
                                NULL));
    UMBRA_TRY(
        umbra_expand_part(call, &(umbra_part){.path = "color/parts/equalize_curves.glsl"},
                          UMBRA_ARGS(UMBRA_BUFFER("histograms", histograms),
                                     UMBRA_IMAGE("curves", curves), UMBRA_NUMBER("clip", clip),
                                     UMBRA_BOOLEAN("starts_at_black", count == 1 && clip == 0),
                                     UMBRA_NUMBERS("grid", UMBRA_GROUP_THREADS, count)),
                          NULL));
    return umbra_expand_part(call, &(umbra_part){.path = "color/parts/equalize_apply.glsl"},
                             UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_IMAGE("curves", curves),
                                        tiling, UMBRA_BOOLEAN("has_tiles", count > 1),
                                        umbra_dst_arg(call->dst)),
                             out);
}

const umbra_kernel_class umbra_composite_equalize = {.shape = umbra_keep_size, .expand = equalize};
