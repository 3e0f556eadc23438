/* The highest local maxima. This is a reduction whose totals are the highest peaks so far. Each
 * band of rows in a tile lists its own peaks together with those, and selects the highest again. */
#include "composites/scan.h"
#include "composites/summary.h"
#include "composites/window.h"

/* These must match the shaders in vision/parts. A list is a count, a spare word, and then its
 * keys. */
enum { KEY_BYTES = 8, DIGITS = 256, LIST_HEADER_WORDS = 2, KEY_WORDS = 2, PEAK_WORDS = 3 };
enum { LISTED_ROWS = 32, MOST_SELECTING_GROUPS = 256 };

/* The list of a band has room for at most this many peaks, which every device can bind. */
enum { MOST_PEAKS_IN_A_BAND = 1 << 22 };

/* The cost for a typical pixel, which fails the test at once whatever the spacing is. */
enum { INSTRUCTIONS_TO_TEST = 200 };

static size_t count_of(const umbra_node *node)
{
    return (size_t)umbra_number_of(node, "count", 0);
}

static size_t words_for(size_t keys)
{
    return LIST_HEADER_WORDS + KEY_WORDS * keys;
}

static umbra_status infer_peaks(umbra_node *node)
{
    node->buffer_bytes = 4 * (1 + PEAK_WORDS * count_of(node));
    UMBRA_TRY(umbra_need_size(node));
    UMBRA_TRY(umbra_check_countable(node));
    return umbra_keep_size(node);
}

static umbra_reduction_needs needs(const umbra_node *node)
{
    return (umbra_reduction_needs){.rounds = 1, .bytes = 4 * words_for(count_of(node))};
}

static umbra_status find_row_maxima(const umbra_call *call, umbra_image *values, double spacing,
                                    umbra_image **out)
{
    *out = values;
    return umbra_gather_rectangle(call, (umbra_rectangle){UMBRA_GREATEST, {spacing, 0}, true}, out);
}

static umbra_status mark_peaks(const umbra_call *call, umbra_image **out)
{
    umbra_image *values, *row_maxima;
    UMBRA_TRY(umbra_image_of(call, "field", &values));
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "vision/parts/peaks_values.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("field", values)), &values));
    /* A short window and a long one have different general shaders. */
    for (int spacing = 1; umbra_is_warming_up(call) && spacing <= 100; spacing *= 100)
        UMBRA_TRY(find_row_maxima(call, values, spacing, &row_maxima));
    UMBRA_TRY(
        find_row_maxima(call, values, umbra_number_of(call->node, "spacing", 0), &row_maxima));
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "vision/parts/peaks_test.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("values", values),
                                            UMBRA_IMAGE("row_maxima", row_maxima),
                                            umbra_forward(call->node, "spacing", "spacing")),
                                 out));
    umbra_correct_cost(call, INSTRUCTIONS_TO_TEST);
    return UMBRA_OK;
}

static umbra_status select_highest(const umbra_call *call, umbra_buffer *found, size_t most_found,
                                   umbra_buffer *best)
{
    size_t threads = UMBRA_MIN(most_found, (size_t)MOST_SELECTING_GROUPS * UMBRA_GROUP_THREADS);
    umbra_buffer *histograms;
    UMBRA_TRY(umbra_zeroed_words(call, (size_t)KEY_BYTES * DIGITS, &histograms));
    UMBRA_TRY(umbra_clear_words(call, best, LIST_HEADER_WORDS));
    for (int known = 0; known <= KEY_BYTES; known++)
        UMBRA_TRY(umbra_lower_helper(
            call, &(umbra_helper){.path = "vision/parts/peaks_select.glsl"},
            UMBRA_ARGS(UMBRA_BUFFER("found", found), UMBRA_BUFFER("histograms", histograms),
                       UMBRA_BUFFER("best", best), UMBRA_NUMBER("known", known),
                       umbra_forward(call->node, "count", "wanted"),
                       UMBRA_NUMBER("grid", (double)threads)),
            NULL));
    return UMBRA_OK;
}

static umbra_status add_bands(const umbra_call *call, const umbra_reduction_step *step,
                              umbra_image *marked)
{
    /* A square of this side holds at most one peak. */
    size_t side = (size_t)umbra_number_of(call->node, "spacing", 0) + 1;
    size_t across = umbra_divide_up(step->size[0], side),
           band = UMBRA_MIN(MOST_PEAKS_IN_A_BAND / across * side, step->size[1]);
    size_t most_found = across * umbra_divide_up(band, side) + count_of(call->node);
    umbra_buffer *best = step->totals.buffer, *found;
    UMBRA_TRY(umbra_scratch_words(call, words_for(most_found), &found));
    for (size_t top = 0; top < step->size[1]; top += band) {
        UMBRA_TRY(umbra_clear_words(call, found, LIST_HEADER_WORDS));
        UMBRA_TRY(umbra_lower_helper(
            call, &(umbra_helper){.path = "vision/parts/peaks_list.glsl"},
            UMBRA_ARGS(UMBRA_IMAGE("peaks", marked), UMBRA_BUFFER("best", best),
                       UMBRA_BUFFER("found", found), UMBRA_NUMBER("whole_width", call->width),
                       UMBRA_NUMBERS("origin", step->corner[0], step->corner[1]),
                       UMBRA_NUMBERS("band", (double)top, (double)(top + band)),
                       UMBRA_NUMBERS("grid", step->size[0],
                                     8.0 * (double)umbra_divide_up(band, (size_t)8 * LISTED_ROWS))),
            NULL));
        UMBRA_TRY(select_highest(call, found, most_found, best));
    }
    return UMBRA_OK;
}

static umbra_status add(const umbra_call *call, const umbra_reduction_step *step)
{
    umbra_buffer *best = step->totals.buffer;
    umbra_image *marked;
    UMBRA_TRY(mark_peaks(call, &marked));
    UMBRA_TRY(umbra_crop_to_step(call, step, &marked));
    if (step->is_first)
        UMBRA_TRY(umbra_clear_words(call, best, LIST_HEADER_WORDS));
    UMBRA_TRY(add_bands(call, step, marked));
    if (!step->is_last)
        return UMBRA_OK;
    return umbra_lower_helper(call, &(umbra_helper){.path = "vision/parts/peaks_sort.glsl"},
                              UMBRA_ARGS(UMBRA_BUFFER("best", best),
                                         UMBRA_NUMBER("whole_width", call->width),
                                         UMBRA_BUFFER("result", call->node->buffer),
                                         umbra_forward(call->node, "count", "grid")),
                              NULL);
}

static umbra_status peaks(const umbra_call *call, umbra_image **results)
{
    (void)results;
    return umbra_reduce(call, &(umbra_totals){0});
}

static const umbra_reduction selecting = {needs, add};

const umbra_kernel_class umbra_composite_peaks = {
    .infer = infer_peaks, .lower = peaks, .reduction = &selecting};
