/* `label` and `regions`: numbering and listing the connected components of a mask. */
#include "composites/forest.h"
#include "composites/scan.h"

enum { TALLY_WORDS = 9, REGION_WORDS = 7 };

typedef struct forest {
    umbra_image *words;
    umbra_buffer *links, *roots, *rows;
} forest;

static uint32_t words_across(const umbra_node *node)
{
    return umbra_words_in(node->width);
}

static size_t most_runs(const umbra_node *node)
{
    return umbra_most_runs(node->width, node->height);
}

static umbra_status infer_label(umbra_node *node)
{
    return umbra_infer_forest(node, most_runs(node));
}

static umbra_status pack(const umbra_call *call, umbra_image *mask, double threshold,
                         umbra_image **out)
{
    static const umbra_helper helper = {.path = "sdf/parts/distance_pack.glsl"};
    UMBRA_TRY(
        umbra_scratch_layers(call, words_across(call->node), call->height, UMBRA_RGBA32F, out));
    return umbra_lower_helper(
        call, &helper,
        UMBRA_ARGS(UMBRA_IMAGE("mask", mask), UMBRA_NUMBER("threshold", threshold),
                   UMBRA_BOOLEAN("inverted", false), UMBRA_IMAGE("dst", *out)),
        NULL);
}

/* Writes the number of components to the start of `count`. */
static umbra_status number_components(const umbra_call *call, umbra_buffer *count, forest *out)
{
    umbra_image *mask;
    UMBRA_TRY(umbra_image_of(call, "mask", &mask));
    UMBRA_TRY(pack(call, mask, umbra_number_of(call->node, "threshold", 0), &out->words));
    UMBRA_TRY(umbra_join_runs(call, out->words, umbra_choice_of(call->node, "connectivity") == 1,
                              false, &out->links));
    UMBRA_TRY(
        umbra_scratch_words(call, (size_t)words_across(call->node) * call->height, &out->roots));
    UMBRA_TRY(umbra_scratch_words(call, call->height, &out->rows));
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "measure/parts/find_roots.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("words", out->words), UMBRA_BUFFER("links", out->links),
                   UMBRA_BUFFER("roots", out->roots),
                   UMBRA_NUMBERS("grid", words_across(call->node), call->height)),
        NULL));
    UMBRA_TRY(
        umbra_scan_rows(call, out->roots, words_across(call->node), call->height, true, out->rows));
    return umbra_scan_rows(call, out->rows, call->height, 1, false, count);
}

static umbra_status read_labels(const umbra_call *call, const char *path, const forest *parts,
                                umbra_arg result, umbra_arg grid, umbra_arg rows)
{
    return umbra_lower_helper(call, &(umbra_helper){.path = path},
                              UMBRA_ARGS(UMBRA_IMAGE("words", parts->words),
                                         UMBRA_BUFFER("links", parts->links),
                                         UMBRA_BUFFER("roots", parts->roots),
                                         UMBRA_BUFFER("rows", parts->rows), result, grid, rows),
                              NULL);
}

static umbra_status label(const umbra_call *call, umbra_image **out)
{
    forest parts;
    umbra_buffer *count;
    UMBRA_TRY(umbra_scratch_words(call, 1, &count));
    UMBRA_TRY(number_components(call, count, &parts));
    *out = call->dst;
    if (!*out || (*out)->type.shape.format != UMBRA_R32F)
        UMBRA_TRY(umbra_scratch_layers(call, call->width, call->height, UMBRA_R32F, out));
    UMBRA_TRY(
        read_labels(call, "measure/parts/write_labels.glsl", &parts, UMBRA_IMAGE("dst", *out),
                    UMBRA_NUMBERS("grid", call->width, (double)umbra_divide_up(call->height, 4)),
                    (umbra_arg){0}));
    return umbra_deliver(call, out);
}

static size_t limit_of(const umbra_node *node)
{
    return UMBRA_MIN((size_t)umbra_number_of(node, "limit", 0), most_runs(node));
}

static umbra_status infer_regions(umbra_node *node)
{
    size_t most = umbra_traits_of(node)->max_storage_bytes / 4 / TALLY_WORDS;
    UMBRA_TRY(umbra_need_size(node));
    node->buffer_bytes = 4 * (1 + REGION_WORDS * limit_of(node));
    return limit_of(node) <= most
               ? infer_label(node)
               : UMBRA_UNSUPPORTED("%zu regions are past the %zu that this device can list",
                                   limit_of(node), most);
}

/* Long columns need fewer atomics, and short ones give a GPU more threads. */
static uint32_t tallied_rows(const umbra_call *call)
{
    enum { MOST_ROWS = 32, ENOUGH_THREADS = 1 << 16 };
    uint64_t rows =
        umbra_divide_up((uint64_t)words_across(call->node) * call->height, ENOUGH_THREADS);
    return umbra_costs_of(call->node)->needs_many_workgroups ? (uint32_t)UMBRA_MIN(rows, MOST_ROWS)
                                                             : MOST_ROWS;
}

static umbra_status regions(const umbra_call *call, umbra_image **out)
{
    enum { REGIONS_A_ROW = 4096 };
    (void)out;
    forest parts;
    umbra_buffer *tallies;
    UMBRA_TRY(number_components(call, call->node->buffer, &parts));
    UMBRA_TRY(umbra_zeroed_words(call, TALLY_WORDS * limit_of(call->node), &tallies));
    UMBRA_TRY(read_labels(call, "measure/parts/tally_regions.glsl", &parts,
                          UMBRA_BUFFER("tallies", tallies),
                          UMBRA_NUMBERS("grid", words_across(call->node),
                                        (double)umbra_divide_up(call->height, tallied_rows(call))),
                          UMBRA_NUMBER("height", tallied_rows(call))));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "measure/parts/list_regions.glsl"},
        UMBRA_ARGS(UMBRA_BUFFER("tallies", tallies), UMBRA_BUFFER("result", call->node->buffer),
                   UMBRA_NUMBERS("grid", REGIONS_A_ROW,
                                 (double)umbra_divide_up(limit_of(call->node), REGIONS_A_ROW))),
        NULL);
}

const umbra_kernel_class umbra_composite_label = {
    .infer = infer_label, .lower = label, .layering = UMBRA_LAYER_BY_LAYER};
const umbra_kernel_class umbra_composite_regions = {.infer = infer_regions, .lower = regions};
