/* Loads and builds programs from their GLSL sources. */
#ifndef UMBRA_RUNTIME_LOAD_H
#define UMBRA_RUNTIME_LOAD_H

#include "runtime/context.h"

/* The three functions of a context's umbra_library. */
umbra_status umbra_program_find(umbra_context *context, const char *path, const char *prologue,
                                umbra_program **out);
umbra_status umbra_program_specialize(umbra_context *context, umbra_program *generic,
                                      const umbra_constants *constants, umbra_program **out);
umbra_status umbra_program_of_class(umbra_context *context, const umbra_composite_options *declared,
                                    const umbra_kernel_class *class, umbra_program **out);

/* The caller releases the program that these return. With a NULL context, only the signature is
 * read, and nothing is compiled. */
umbra_status umbra_program_built_in(umbra_context *context, const char *path, umbra_program **out);
umbra_status umbra_program_from_source(umbra_context *context, const umbra_source *source,
                                       umbra_program **out);
umbra_status umbra_program_for_render(umbra_context *context, const umbra_render_options *options,
                                      umbra_program **out);

#endif
