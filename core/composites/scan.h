/* What composites of compute parts share. */
#ifndef UMBRA_COMPOSITES_SCAN_H
#define UMBRA_COMPOSITES_SCAN_H

#include "composites/composite.h"

/* A buffer of at least so many, for this command buffer alone. It starts with whatever its memory
 * last held. */
umbra_status umbra_scratch_words(const umbra_call *call, size_t count, umbra_buffer **out);

/* One of just so many zeros. */
umbra_status umbra_zeroed_words(const umbra_call *call, size_t count, umbra_buffer **out);

/* Zeroes the first words of a buffer, whose others may then hold anything. */
umbra_status umbra_clear_words(const umbra_call *call, umbra_buffer *buffer, size_t count);

/* Replaces each word of a table by the sum of those before it in its row, and writes each row's sum
 * to `totals`. With `halves`, the words' upper halves stay as they are. */
umbra_status umbra_scan_rows(const umbra_call *call, umbra_buffer *table, uint32_t columns,
                             uint32_t rows, bool halves, umbra_buffer *totals);

#endif
