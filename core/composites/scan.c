#include "composites/scan.h"

umbra_status umbra_scratch_words(const umbra_call *call, size_t count, umbra_buffer **out)
{
    /* Few sizes, so that a count that varies from frame to frame keeps its plan and its memory. */
    size_t bytes = 4 * count, step = 1024;
    while (16 * step < bytes)
        step *= 2;
    size_t roomy = umbra_round_up(bytes, step);
    return umbra_plan_buffer(umbra_recording_of(call),
                             roomy <= umbra_traits_of(call)->max_storage_bytes ? roomy : bytes,
                             out);
}

umbra_status umbra_zeroed_words(const umbra_call *call, size_t count, umbra_buffer **out)
{
    umbra_recording *recording = umbra_recording_of(call);
    umbra_operand words;
    UMBRA_TRY(umbra_plan_buffer(recording, 4 * count, out));
    UMBRA_TRY(umbra_record_buffer(recording, *out, UMBRA_OPERAND_REPLACE, &words));
    return umbra_record_blit(recording, UMBRA_PASS_FILL, (umbra_operand){0}, words,
                             &(umbra_region){.size = {4 * count}});
}

umbra_status umbra_scan_rows(const umbra_call *call, umbra_buffer *table, uint32_t columns,
                             uint32_t rows, bool halves, umbra_buffer *totals)
{
    umbra_part part = {.path = "measure/parts/scan_rows.glsl",
                       .defines = halves ? "const uint SUMMED = 0xffffu;\n"
                                         : "const uint SUMMED = ~0u;\n"};
    return umbra_expand_part(call, &part,
                             UMBRA_ARGS(UMBRA_BUFFER("numbers", table),
                                        UMBRA_BUFFER("totals", totals),
                                        UMBRA_NUMBER("columns", columns),
                                        UMBRA_NUMBERS("grid", UMBRA_GROUP_THREADS, rows)),
                             NULL);
}
