/* Estimates from a kernel's tokens: how much code it becomes once a driver has inlined its calls
 * and unrolled its short loops, and how much work it does for one pixel. */
#ifndef UMBRA_SHADER_WEIGHT_H
#define UMBRA_SHADER_WEIGHT_H

#include "base/index.h"
#include "base/signature.h"
#include "shader/token.h"

/* Of one function or macro, with all that it calls. A loop that is not counted is taken once. */
typedef struct umbra_effort {
    double weight; /* tokens that are compiled */
    double work;   /* operations that are run, on numbers or vectors, but for reading images */
    double reads;  /* of images */
    double turns;  /* of its loops */
    bool has_uncounted_loop, has_data_loop, has_long_loop;
} umbra_effort;

/* Zero, with the kernel's parameters, is a meter that has seen no code. */
typedef struct umbra_meter {
    const umbra_signature *kernel;
    UMBRA_ARRAY(umbra_effort) efforts;
    umbra_index functions; /* by name: which of `efforts` */
    umbra_index constants; /* by name: a whole number that may bound a loop */
} umbra_meter;

/* Takes in a file, after those that it includes. */
umbra_status umbra_meter_add(umbra_meter *meter, const umbra_tokens *tokens);

umbra_effort umbra_meter_read(const umbra_meter *meter, const char *function);

void umbra_meter_free(umbra_meter *meter);

#endif
