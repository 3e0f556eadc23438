#include "composites/forest.h"

#include "composites/scan.h"

#include <stdio.h>

enum { WORD_PIXELS = 32, RUNS_A_WORD = 16, ROWS_A_THREAD = 4 };

uint32_t umbra_words_in(uint32_t pixels)
{
    return (uint32_t)umbra_divide_up(pixels, WORD_PIXELS);
}

size_t umbra_most_runs(uint32_t length, uint32_t lines)
{
    return (size_t)RUNS_A_WORD * umbra_words_in(length) * lines;
}

umbra_status umbra_shape_forest(umbra_call *call, size_t runs)
{
    uint32_t most = umbra_traits_of(call)->max_storage_bytes / 2;
    if (2 * runs > most)
        return UMBRA_UNSUPPORTED("%u x %u is past the %u pixels that this device can label",
                                 call->width, call->height, most);
    return umbra_keep_size(call);
}

umbra_status umbra_join_runs(const umbra_call *call, umbra_image *words, bool corners,
                             bool has_seeds, umbra_buffer **links)
{
    uint32_t across = words->shape.width, down = words->shape.height;
    char defines[96];
    snprintf(defines, sizeof defines,
             "const int ROWS = %d;\nconst bool CORNERS = bool(%d), SEEDS = bool(%d);\n",
             ROWS_A_THREAD, corners, has_seeds);
    UMBRA_TRY(umbra_scratch_words(call, (size_t)RUNS_A_WORD * across * down, links));
    double rows = (double)umbra_divide_up(down, ROWS_A_THREAD);
    UMBRA_TRY(umbra_expand_part(
        call, &(umbra_part){.path = "measure/parts/plant_runs.glsl", .defines = defines},
        UMBRA_ARGS(UMBRA_IMAGE("words", words), UMBRA_BUFFER("links", *links),
                   UMBRA_NUMBERS("grid", 4.0 * across, rows)),
        NULL));
    return umbra_expand_part(
        call, &(umbra_part){.path = "measure/parts/join_runs.glsl", .defines = defines},
        UMBRA_ARGS(UMBRA_IMAGE("words", words), UMBRA_BUFFER("links", *links),
                   UMBRA_NUMBERS("grid", across, rows)),
        NULL);
}
