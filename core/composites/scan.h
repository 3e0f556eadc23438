/* Scratch buffers and prefix sums, for the composites whose helpers are compute kernels. */
#ifndef UMBRA_COMPOSITES_SCAN_H
#define UMBRA_COMPOSITES_SCAN_H

#include "composites/composite.h"

/* Creates a scratch buffer of at least `count` 32-bit words. Its initial contents are undefined. */
umbra_status umbra_scratch_words(const umbra_call *call, size_t count, umbra_buffer **out);

/* Creates a scratch buffer of exactly `count` words, all zero. */
umbra_status umbra_zeroed_words(const umbra_call *call, size_t count, umbra_buffer **out);

/* Zeroes the first `count` words of a buffer. The other words become undefined. */
umbra_status umbra_clear_words(const umbra_call *call, umbra_buffer *buffer, size_t count);

/* An exclusive prefix sum along each row of a table, in place. It also writes each row's sum to
 * `totals`. With `halves`, only the lower 16 bits of each word take part. */
umbra_status umbra_scan_rows(const umbra_call *call, umbra_buffer *table, uint32_t columns,
                             uint32_t rows, bool halves, umbra_buffer *totals);

#endif
