/* The services that the graph needs from a context. A program that one of them returns is borrowed,
 * and stays valid until the next request for a program. */
#ifndef UMBRA_GRAPH_LIBRARY_H
#define UMBRA_GRAPH_LIBRARY_H

#include "base/cache.h"
#include "base/device.h"
#include "graph/program.h"

typedef struct umbra_library {
    umbra_context *context;
    umbra_device_traits traits;

    /* Loads the file at `path` within kernels/. `prologue` is GLSL to put before it, or NULL. */
    umbra_status (*find)(umbra_context *context, const char *path, const char *prologue,
                         umbra_program **out);
    /* Returns the specialisation of a generic program for these values of its constants. */
    umbra_status (*specialize)(umbra_context *context, umbra_program *generic,
                               const umbra_constants *constants, umbra_program **out);
    /* Returns the single program of a class that is declared in C and has no kernel file. */
    umbra_status (*declare)(umbra_context *context, const umbra_composite_options *declared,
                            const umbra_kernel_class *class, umbra_program **out);

    umbra_cache *outlines;
    struct umbra_fonts *fonts;
} umbra_library;

#endif
