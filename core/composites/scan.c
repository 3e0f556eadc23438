#include "composites/scan.h"

static umbra_status make_words(const umbra_call *call, size_t count, bool is_zeroed,
                               umbra_buffer **out)
{
    UMBRA_TRY(call->library->create_buffer(call->library->context, 4 * count, is_zeroed, out));
    umbra_status status = umbra_record_buffer(umbra_recording_of(call), *out, UMBRA_OPERAND_UPDATE,
                                              &(umbra_operand){0});
    umbra_object_release(*out);
    return status;
}

umbra_status umbra_scratch_words(const umbra_call *call, size_t count, umbra_buffer **out)
{
    return make_words(call, count, false, out);
}

umbra_status umbra_zeroed_words(const umbra_call *call, size_t count, umbra_buffer **out)
{
    return make_words(call, count, true, out);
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
