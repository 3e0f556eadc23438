#include "composites/forest.h"

#include "composites/scan.h"

enum { WORD_PIXELS = 32, RUNS_A_WORD = 16, ROWS_A_THREAD = 4 };

uint32_t umbra_words_in(uint32_t pixels)
{
    return (uint32_t)umbra_divide_up(pixels, WORD_PIXELS);
}

size_t umbra_most_runs(uint32_t length, uint32_t lines)
{
    return (size_t)RUNS_A_WORD * umbra_words_in(length) * lines;
}

umbra_status umbra_infer_forest(umbra_node *node, size_t runs)
{
    uint32_t most = umbra_traits_of(node)->max_storage_bytes / 2;
    if (2 * runs > most)
        return UMBRA_UNSUPPORTED("%u x %u is past the %u pixels that this device can label",
                                 node->width, node->height, most);
    return umbra_keep_size(node);
}

umbra_status umbra_join_runs(const umbra_call *call, umbra_image *words, bool corners,
                             bool has_seeds, umbra_buffer **links)
{
    uint32_t across = words->type.shape.width, down = words->type.shape.height;
    /* A caller with seeds has already flooded its blocks, and leaves few runs. */
    bool starts_locally = !has_seeds && umbra_costs_of(call->node)->has_fast_shared_memory;
    uint32_t rows_a_thread = starts_locally ? 1 : ROWS_A_THREAD;
    double rows = (double)umbra_divide_up(down, rows_a_thread);
    const umbra_arg each = UMBRA_NUMBER("ROWS", rows_a_thread), mask = UMBRA_IMAGE("words", words),
                    diagonals = UMBRA_BOOLEAN("CORNERS", corners),
                    grid = UMBRA_NUMBERS("grid", across, rows);
    UMBRA_TRY(umbra_scratch_words(call, (size_t)RUNS_A_WORD * across * down, links));
    if (starts_locally)
        UMBRA_TRY(umbra_lower_helper(call,
                                     &(umbra_helper){.path = "measure/parts/join_locally.glsl"},
                                     UMBRA_ARGS(mask, UMBRA_BUFFER("forest", *links), diagonals,
                                                grid, UMBRA_BOOLEAN("IS_LOCAL", true)),
                                     NULL));
    else
        UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "measure/parts/plant_runs.glsl"},
                                     UMBRA_ARGS(mask, UMBRA_BUFFER("links", *links), each,
                                                UMBRA_NUMBERS("grid", 4.0 * across, rows)),
                                     NULL));
    return umbra_lower_helper(call, &(umbra_helper){.path = "measure/parts/join_runs.glsl"},
                              UMBRA_ARGS(mask, UMBRA_BUFFER("links", *links), each, diagonals, grid,
                                         UMBRA_BOOLEAN("SEEDS", has_seeds),
                                         UMBRA_BOOLEAN("ONLY_BORDERS", starts_locally)),
                              NULL);
}
