/* A histogram for each tile, a curve from each, and a pixel pass that follows those. Without a
 * clip, a coarse histogram of the whole image comes first, and decides where the fine bins lie. */
#include "composites/scan.h"

#include <math.h>
#include <stdio.h>

enum { X, Y, PIECE = 128, GROUP_WIDTH = 16, GROUP_HEIGHT = 8 };
enum { LEVELS = 256, MOST_BINS = 1 << 16, MOST_BINS_IN_ALL = 1 << 22 };

/* As color/parts/equalize_bins.glsl has them. */
enum { BY_LEVEL, BY_KEY, BY_RANK, CURVES_WIDTH = 2048 };

typedef struct histograms {
    uint32_t tiles[2], bins;
    int binning;
    umbra_image *ranks; /* only BY_RANK reads it, but the shaders always need an image there */
} histograms;

static umbra_part part_for(histograms of, const char *path, char defines[64])
{
    snprintf(defines, 64, "const int BINS = %u, BINNING = %d;\n", of.bins, of.binning);
    return (umbra_part){.path = path, .defines = defines};
}

static umbra_status make_curves(const umbra_call *call, umbra_image *src, histograms of,
                                umbra_image **curves)
{
    char defines[64];
    uint32_t count = of.tiles[X] * of.tiles[Y];
    const double pieces[] = {ceil((double)call->width / of.tiles[X] / PIECE),
                             ceil((double)call->height / of.tiles[Y] / PIECE)};
    size_t words = (size_t)of.bins * count;
    umbra_buffer *counts;
    UMBRA_TRY(umbra_zeroed_words(call, words, &counts));
    UMBRA_TRY(umbra_scratch(call, CURVES_WIDTH, (uint32_t)umbra_divide_up(words, CURVES_WIDTH),
                            UMBRA_R32F, curves));
    umbra_part part = part_for(of, "color/parts/equalize_count.glsl", defines);
    UMBRA_TRY(umbra_expand_part(
        call, &part,
        UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_BUFFER("histograms", counts),
                   UMBRA_IMAGE("ranks", of.ranks), UMBRA_NUMBERS("tiles", of.tiles[X], of.tiles[Y]),
                   UMBRA_NUMBERS("pieces", pieces[X], pieces[Y]),
                   UMBRA_NUMBERS("grid", of.tiles[X] * pieces[X] * GROUP_WIDTH,
                                 of.tiles[Y] * pieces[Y] * GROUP_HEIGHT)),
        NULL));
    part.path = "color/parts/equalize_curves.glsl";
    return umbra_expand_part(
        call, &part,
        UMBRA_ARGS(UMBRA_BUFFER("histograms", counts), UMBRA_IMAGE("curves", *curves),
                   umbra_forward(call, "clip", "clip"),
                   UMBRA_BOOLEAN("starts_at_black", count == 1 && of.binning == BY_RANK),
                   UMBRA_NUMBERS("grid", UMBRA_GROUP_THREADS, count)),
        NULL);
}

static umbra_status equalize(const umbra_call *call, umbra_image **out)
{
    umbra_image *src, *curves;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    histograms of = {{(uint32_t)fmin(umbra_number_of(call, "tiles", X), call->width),
                      (uint32_t)fmin(umbra_number_of(call, "tiles", Y), call->height)},
                     LEVELS,
                     BY_LEVEL,
                     src};
    uint32_t count = of.tiles[X] * of.tiles[Y];
    /* A clip limits the count in each bin, so it needs bins of one width. */
    if (umbra_number_of(call, "clip", 0) == 0) {
        UMBRA_TRY(make_curves(call, src, (histograms){{1, 1}, MOST_BINS, BY_KEY, src}, &of.ranks));
        of.binning = BY_RANK;
        of.bins = MOST_BINS;
        while (of.bins * count > MOST_BINS_IN_ALL)
            of.bins /= 2;
    }
    UMBRA_TRY(make_curves(call, src, of, &curves));
    char defines[64];
    umbra_part part = part_for(of, "color/parts/equalize_apply.glsl", defines);
    return umbra_expand_part(
        call, &part,
        UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_IMAGE("curves", curves),
                   UMBRA_IMAGE("ranks", of.binning == BY_RANK ? of.ranks : curves),
                   UMBRA_NUMBERS("tiles", of.tiles[X], of.tiles[Y]),
                   UMBRA_BOOLEAN("has_tiles", count > 1), umbra_dst_arg(call->dst)),
        out);
}

const umbra_kernel_class umbra_composite_equalize = {.shape = umbra_keep_size, .expand = equalize};
