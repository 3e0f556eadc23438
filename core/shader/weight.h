/* Estimates from a kernel's tokens: how much code it becomes once a driver has inlined its calls
 * and unrolled its short loops, and how much work it does for one pixel. */
#ifndef UMBRA_SHADER_WEIGHT_H
#define UMBRA_SHADER_WEIGHT_H

#include "base/index.h"
#include "base/signature.h"
#include "shader/token.h"

/* The estimate for one function or macro, including all that it calls. A loop whose count is
 * unknown is counted as one iteration. */
typedef struct umbra_effort {
    double weight;     /* tokens that are compiled */
    double work;       /* scalar or vector operations that are run, excluding image reads */
    double reads;      /* image reads */
    double iterations; /* loop iterations */
    bool has_uncounted_loop, has_data_loop, has_long_loop;
} umbra_effort;

/* A new meter is all zeros, apart from `kernel`, which must have its parameters. */
typedef struct umbra_meter {
    const umbra_signature *kernel;
    UMBRA_ARRAY(umbra_effort) efforts;
    umbra_index functions; /* maps a name to its index in `efforts` */
    umbra_index constants; /* maps a name to an integer that may bound a loop */
} umbra_meter;

/* Measures one file. Add the files that it includes first. */
umbra_status umbra_meter_add(umbra_meter *meter, const umbra_tokens *tokens);

umbra_effort umbra_meter_read(const umbra_meter *meter, const char *function);

void umbra_meter_free(umbra_meter *meter);

#endif
