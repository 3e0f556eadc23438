/* Histogram equalisation: a histogram for each tile, a curve from each histogram, and a pixel pass
 * that applies the curves. Without a clip, a coarse histogram of the whole image comes first, and
 * decides where the fine bins lie. */
#include "composites/scan.h"
#include "composites/summary.h"

#include <math.h>

enum { X, Y, COUNTED_SIDE = 128, ENOUGH_GROUPS = 64 };
enum { LEVELS = 256, MOST_BINS = 1 << 16, MOST_BINS_IN_ALL = 1 << 22 };

/* These must match color/parts/equalize_bins.glsl. */
enum { BY_LEVEL, BY_KEY, BY_RANK, BY_BYTE, CURVES_WIDTH = 2048 };

/* The indices of the reduction's tables. With a clip there are no ranks, so that table holds the
 * greatest value. */
enum { CURVES, RANKS, GREATEST = RANKS };

typedef struct histograms {
    uint32_t tiles[2], bins;
    int binning;
} histograms;

static const histograms coarse = {{1, 1}, MOST_BINS, BY_KEY};

static size_t words_of(histograms of)
{
    return (size_t)of.bins * of.tiles[X] * of.tiles[Y];
}

/* A clip limits the count in each bin, so it needs bins of equal width. */
static histograms fine_histograms(const umbra_node *node)
{
    bool clips = umbra_number_of(node, "clip", 0) != 0;
    const umbra_image *src = umbra_source_of(node);
    bool is_grey_bytes = src->type.is_bytes && umbra_is_field(src);
    histograms of = {{(uint32_t)fmin(umbra_number_of(node, "tiles", X), node->width),
                      (uint32_t)fmin(umbra_number_of(node, "tiles", Y), node->height)},
                     clips || is_grey_bytes ? LEVELS : MOST_BINS,
                     is_grey_bytes ? BY_BYTE
                     : clips       ? BY_LEVEL
                                   : BY_RANK};
    while (words_of(of) > MOST_BINS_IN_ALL)
        of.bins /= 2;
    return of;
}

static umbra_image_shape shape_of_curves(histograms of)
{
    return (umbra_image_shape){CURVES_WIDTH, (uint32_t)umbra_divide_up(words_of(of), CURVES_WIDTH),
                               .format = UMBRA_R32F};
}

static umbra_status infer_equalize(umbra_node *node)
{
    UMBRA_TRY(umbra_check_countable(node));
    return umbra_keep_size(node);
}

/* A clip is measured over 0..1, but 10-bit or 12-bit data in a 16-bit file uses very little of that
 * range. A first round then finds how far to stretch it. */
static bool stretches(const umbra_node *node)
{
    return fine_histograms(node).binning == BY_LEVEL &&
           (umbra_source_of(node)->type.precision & UMBRA_HOLDS_SHORTS);
}

static umbra_status read_source(const umbra_call *call, const umbra_totals *totals,
                                umbra_image **out)
{
    UMBRA_TRY(umbra_image_of(call, "src", out));
    if (!stretches(call->node))
        return UMBRA_OK;
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "color/parts/equalize_stretch.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), UMBRA_IMAGE("greatest", totals->tables[GREATEST])),
        out);
}

static umbra_reduction_needs needs(const umbra_node *node)
{
    histograms fine = fine_histograms(node);
    if (stretches(node))
        return (umbra_reduction_needs){
            2,
            4 * words_of(fine),
            {[CURVES] = shape_of_curves(fine), [GREATEST] = {1, 1, .format = UMBRA_RGBA32F}}};
    if (fine.binning != BY_RANK)
        return (umbra_reduction_needs){1, 4 * words_of(fine), {shape_of_curves(fine)}};
    return (umbra_reduction_needs){
        2,
        4 * words_of(fine),
        {[CURVES] = shape_of_curves(fine), [RANKS] = shape_of_curves(coarse)}};
}

static umbra_status add(const umbra_call *call, const umbra_reduction_step *step)
{
    histograms fine = fine_histograms(call->node),
               of = fine.binning == BY_RANK && step->round == 0 ? coarse : fine;
    umbra_image *src, *const *tables = step->totals.tables;
    if (stretches(call->node) && step->round == 0) {
        UMBRA_TRY(umbra_image_of(call, "src", &src));
        return umbra_summarize(call, step, src,
                               (umbra_summary){UMBRA_MAXIMUM, true, .table = tables[GREATEST]});
    }
    UMBRA_TRY(read_source(call, &step->totals, &src));
    UMBRA_TRY(umbra_crop_to_step(call, step, &src));
    if (step->is_first)
        UMBRA_TRY(umbra_clear_words(call, step->totals.buffer, words_of(of)));
    const umbra_arg counts = UMBRA_BUFFER("histograms", step->totals.buffer),
                    bins = UMBRA_NUMBER("bins", of.bins),
                    binning = UMBRA_NUMBER("BINNING", of.binning);
    /* Only BY_RANK reads `ranks`, but the shader always needs an image there. */
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "color/parts/equalize_count.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", src), counts, bins, binning,
                   UMBRA_IMAGE("ranks", of.binning == BY_RANK ? tables[RANKS] : src),
                   UMBRA_NUMBERS("tiles", of.tiles[X], of.tiles[Y]),
                   UMBRA_BOOLEAN("FITS", words_of(of) == LEVELS && !umbra_is_general(call)),
                   UMBRA_NUMBERS("origin", step->corner[X], step->corner[Y]),
                   UMBRA_NUMBERS("whole", call->width, call->height),
                   UMBRA_SQUARES_GRID(src, COUNTED_SIDE)),
        NULL));
    if (!step->is_last)
        return UMBRA_OK;
    uint32_t count = of.tiles[X] * of.tiles[Y], parts = 1;
    while (umbra_costs_of(call->node)->needs_many_workgroups && parts < of.bins / LEVELS &&
           parts * count < ENOUGH_GROUPS)
        parts *= 2;
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "color/parts/equalize_curves.glsl"},
        UMBRA_ARGS(
            counts, bins, binning, umbra_forward(call->node, "clip", "clip"),
            UMBRA_IMAGE("curves", tables[of.binning == BY_KEY ? RANKS : CURVES]),
            UMBRA_BOOLEAN("starts_at_black", count == 1 && of.binning != BY_KEY &&
                                                 umbra_number_of(call->node, "clip", 0) == 0),
            UMBRA_NUMBER("AT_ONCE", umbra_is_general(call) ? 1 : UMBRA_MIN(of.bins / LEVELS, 16)),
            UMBRA_NUMBERS("grid", parts * UMBRA_GROUP_THREADS, count)),
        NULL);
}

static umbra_status equalize(const umbra_call *call, umbra_image **out)
{
    umbra_totals totals;
    histograms of = fine_histograms(call->node);
    UMBRA_TRY(UMBRA_WARM_UP_FOR(call, "clip", 0, 1));
    UMBRA_TRY(umbra_reduce(call, &totals));
    UMBRA_TRY(read_source(call, &totals, out));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "color/parts/equalize_apply.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), UMBRA_IMAGE("curves", totals.tables[CURVES]),
                   UMBRA_IMAGE("ranks", totals.tables[of.binning == BY_RANK ? RANKS : CURVES]),
                   UMBRA_NUMBER("bins", of.bins), UMBRA_NUMBER("BINNING", of.binning),
                   UMBRA_NUMBERS("tiles", of.tiles[X], of.tiles[Y]),
                   UMBRA_BOOLEAN("has_tiles", of.tiles[X] * of.tiles[Y] > 1),
                   umbra_dst_arg(call->dst)),
        out);
}

static const umbra_reduction counting = {needs, add};

const umbra_kernel_class umbra_composite_equalize = {.infer = infer_equalize,
                                                     .lower = equalize,
                                                     .reduction = &counting,
                                                     .layering = UMBRA_LAYER_BY_LAYER};
