/* Public structs that open with their size, so that a program built against an older header
 * keeps working. */
#ifndef UMBRA_BASE_VERSIONED_H
#define UMBRA_BASE_VERSIONED_H

#include "umbra/types.h"

/* Copies what the caller has, which may be NULL, and zeroes the rest. */
umbra_status umbra_struct_read(void *ours, size_t our_size, const void *theirs);

/* Copies as much as the caller has room for. */
umbra_status umbra_struct_write(const void *ours, size_t our_size, void *theirs);

#endif
