/* Numbering and listing the connected parts of a mask. */
#include "composites/forest.h"
#include "composites/scan.h"

enum { TALLY_WORDS = 9, REGION_WORDS = 7 };

typedef struct forest {
    umbra_image *words;
    umbra_buffer *links, *roots, *rows;
} forest;

static uint32_t words_across(const umbra_call *call)
{
    return umbra_words_in(call->width);
}

static size_t most_runs(const umbra_call *call)
{
    return umbra_most_runs(call->width, call->height);
}

static umbra_status shape_label(umbra_call *call)
{
    return umbra_shape_forest(call, most_runs(call));
}

static umbra_status pack(const umbra_call *call, umbra_image *mask, double threshold,
                         umbra_image **out)
{
    static const umbra_part part = {"sdf/parts/distance_pack.glsl", .group = {4, 32},
                                    .tile = {4, 32}};
    UMBRA_TRY(umbra_scratch(call, words_across(call), call->height, UMBRA_RGBA32F, out));
    return umbra_expand_part(call, &part,
                             UMBRA_ARGS(UMBRA_IMAGE("mask", mask),
                                        UMBRA_NUMBER("threshold", threshold),
                                        UMBRA_BOOLEAN("inverted", false), UMBRA_IMAGE("dst", *out)),
                             NULL);
}

/* The number of parts goes to the start of `count`. */
static umbra_status number_parts(const umbra_call *call, umbra_buffer *count, forest *out)
{
    umbra_image *mask;
    UMBRA_TRY(umbra_image_of(call, "mask", &mask));
    UMBRA_TRY(pack(call, mask, umbra_number_of(call, "threshold", 0), &out->words));
    UMBRA_TRY(umbra_join_runs(call, out->words, umbra_choice_of(call, "connectivity") == 1, false,
                              &out->links));
    UMBRA_TRY(umbra_scratch_words(call, (size_t)words_across(call) * call->height, &out->roots));
    UMBRA_TRY(umbra_scratch_words(call, call->height, &out->rows));
    UMBRA_TRY(umbra_expand_part(call, &(umbra_part){.path = "measure/parts/find_roots.glsl"},
                                UMBRA_ARGS(UMBRA_IMAGE("words", out->words),
                                           UMBRA_BUFFER("links", out->links),
                                           UMBRA_BUFFER("roots", out->roots),
                                           UMBRA_NUMBERS("grid", words_across(call), call->height)),
                                NULL));
    UMBRA_TRY(umbra_scan_rows(call, out->roots, words_across(call), call->height, true, out->rows));
    return umbra_scan_rows(call, out->rows, call->height, 1, false, count);
}

static umbra_status read_labels(const umbra_call *call, const umbra_part *part, const forest *parts,
                                umbra_arg result, umbra_arg grid)
{
    return umbra_expand_part(call, part,
                             UMBRA_ARGS(UMBRA_IMAGE("words", parts->words),
                                        UMBRA_BUFFER("links", parts->links),
                                        UMBRA_BUFFER("roots", parts->roots),
                                        UMBRA_BUFFER("rows", parts->rows), result, grid),
                             NULL);
}

static umbra_status label(const umbra_call *call, umbra_image **out)
{
    forest parts;
    umbra_buffer *count;
    UMBRA_TRY(umbra_scratch_words(call, 1, &count));
    UMBRA_TRY(number_parts(call, count, &parts));
    *out = call->dst;
    if (!*out || (*out)->shape.format != UMBRA_R32F)
        UMBRA_TRY(umbra_scratch(call, call->width, call->height, UMBRA_R32F, out));
    UMBRA_TRY(
        read_labels(call, &(umbra_part){.path = "measure/parts/write_labels.glsl"}, &parts,
                    UMBRA_IMAGE("dst", *out),
                    UMBRA_NUMBERS("grid", call->width, (double)umbra_divide_up(call->height, 4))));
    return call->dst && *out != call->dst ? umbra_assign(call, call->dst, out) : UMBRA_OK;
}

static size_t limit_of(const umbra_call *call)
{
    return UMBRA_MIN((size_t)umbra_number_of(call, "limit", 0), most_runs(call));
}

static umbra_status shape_regions(umbra_call *call)
{
    size_t most = umbra_traits_of(call)->max_storage_bytes / 4 / TALLY_WORDS;
    UMBRA_TRY(umbra_call_needs_size(call));
    call->buffer_bytes = 4 * (1 + REGION_WORDS * limit_of(call));
    return limit_of(call) <= most
               ? shape_label(call)
               : UMBRA_UNSUPPORTED("%zu regions are past the %zu that this device can list",
                                   limit_of(call), most);
}

static umbra_status regions(const umbra_call *call, umbra_image **out)
{
    enum { ROWS = 32, REGIONS_A_ROW = 4096 };
    static const umbra_part tally = {.path = "measure/parts/tally_regions.glsl",
                                     .defines = "const int ROWS = 32;\n"};
    (void)out;
    forest parts;
    umbra_buffer *tallies;
    UMBRA_TRY(number_parts(call, call->buffer, &parts));
    UMBRA_TRY(umbra_zeroed_words(call, TALLY_WORDS * limit_of(call), &tallies));
    UMBRA_TRY(read_labels(
        call, &tally, &parts, UMBRA_BUFFER("tallies", tallies),
        UMBRA_NUMBERS("grid", words_across(call), (double)umbra_divide_up(call->height, ROWS))));
    return umbra_expand_part(
        call, &(umbra_part){.path = "measure/parts/list_regions.glsl"},
        UMBRA_ARGS(UMBRA_BUFFER("tallies", tallies), UMBRA_BUFFER("result", call->buffer),
                   UMBRA_NUMBERS("grid", REGIONS_A_ROW,
                                 (double)umbra_divide_up(limit_of(call), REGIONS_A_ROW))),
        NULL);
}

const umbra_kernel_class umbra_composite_label = {.shape = shape_label, .expand = label};
const umbra_kernel_class umbra_composite_regions = {.shape = shape_regions, .expand = regions};
