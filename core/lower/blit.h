/* Copies and fills. */
#ifndef UMBRA_LOWER_BLIT_H
#define UMBRA_LOWER_BLIT_H

#include "lower/lower.h"

/* Replaces `*buffer` with a copy of its contents at this point in the plan. */
umbra_status umbra_snapshot_buffer(const umbra_call *call, umbra_buffer **buffer);

/* The two classes, and the arguments that they take. */
extern const umbra_kernel_class umbra_copy_class, umbra_fill_class;
extern const umbra_composite_options umbra_copy_arguments, umbra_fill_arguments;

#endif
