#include "composites/scan.h"

umbra_status umbra_scratch_words(const umbra_call *call, size_t count, umbra_buffer **out)
{
    /* Sizes are rounded up to a few choices, so that a count that varies from frame to frame can
     * reuse its plan and its memory. */
    size_t bytes = 4 * count, step = 1024;
    while (16 * step < bytes)
        step *= 2;
    size_t roomy = umbra_round_up(bytes, step);
    return umbra_plan_buffer(
        umbra_recording_of(call),
        roomy <= umbra_traits_of(call->node)->max_storage_bytes ? roomy : bytes, out);
}

umbra_status umbra_clear_words(const umbra_call *call, umbra_buffer *buffer, size_t count)
{
    umbra_recording *recording = umbra_recording_of(call);
    umbra_operand words;
    UMBRA_TRY(umbra_record_buffer(recording, buffer, UMBRA_OPERAND_REPLACE, &words));
    return umbra_record_blit(recording, UMBRA_PASS_FILL, (umbra_operand){0}, words,
                             &(umbra_region){.size = {4 * count}});
}

umbra_status umbra_zeroed_words(const umbra_call *call, size_t count, umbra_buffer **out)
{
    UMBRA_TRY(umbra_plan_buffer(umbra_recording_of(call), 4 * count, out));
    return umbra_clear_words(call, *out, count);
}

umbra_status umbra_scan_rows(const umbra_call *call, umbra_buffer *table, uint32_t columns,
                             uint32_t rows, bool halves, umbra_buffer *totals)
{
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "measure/parts/scan_rows.glsl"},
        UMBRA_ARGS(UMBRA_BUFFER("numbers", table), UMBRA_BUFFER("totals", totals),
                   UMBRA_NUMBER("columns", columns), UMBRA_BOOLEAN("HALVES", halves),
                   UMBRA_NUMBERS("grid", UMBRA_GROUP_THREADS, rows)),
        NULL);
}
