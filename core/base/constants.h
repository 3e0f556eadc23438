/* A kernel's `@constant` declarations: arguments that are compiled in, as GLSL names at file scope.
 * Each combination of their values is a separate program. */
#ifndef UMBRA_BASE_CONSTANTS_H
#define UMBRA_BASE_CONSTANTS_H

#include "base/signature.h"

typedef enum umbra_constant_type {
    UMBRA_CONSTANT_INT,
    UMBRA_CONSTANT_UINT,
    UMBRA_CONSTANT_BOOL,
    UMBRA_CONSTANT_IVEC2,
    UMBRA_CONSTANT_MACRO, /* an integer macro, for use in #if */
    UMBRA_CONSTANT_FORMAT /* a macro that names an image format, for a layout qualifier */
} umbra_constant_type;

typedef struct umbra_constant {
    const char *name;
    umbra_constant_type type;
    const umbra_expression *usual; /* its default; NULL for 0 */
} umbra_constant;

typedef struct umbra_constants {
    size_t count;
    umbra_constant items[UMBRA_MAX_CONSTANTS];
    int32_t values[UMBRA_MAX_CONSTANTS][2];
    uint32_t row_threads; /* from the cost model; expressions see it as umbra_row_threads */
} umbra_constants;

/* The `find` callback for a umbra_scope whose `user` is a umbra_constants. */
bool umbra_find_constant(const void *constants, const char *name, umbra_selector selector,
                         umbra_interval *out);

/* Appends the constants' GLSL definitions to `out`. */
void umbra_print_constants(const umbra_constants *constants, umbra_text *out);

#endif
