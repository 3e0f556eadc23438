/* Copying public structs that start with `struct_size`. A wrong size shows that the program was
 * built against other headers. */
#ifndef UMBRA_BASE_VERSIONED_H
#define UMBRA_BASE_VERSIONED_H

#include "umbra/types.h"

/* If `theirs` is NULL, `ours` is filled with zeros. */
umbra_status umbra_struct_read(void *ours, size_t size, const void *theirs);
umbra_status umbra_struct_write(const void *ours, size_t size, void *theirs);

#endif
