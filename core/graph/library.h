/* All that the graph asks of a context. The programs that it gives are borrowed until it is next
 * asked for one. */
#ifndef UMBRA_GRAPH_LIBRARY_H
#define UMBRA_GRAPH_LIBRARY_H

#include "base/cache.h"
#include "base/device.h"
#include "graph/program.h"

typedef struct umbra_library {
    umbra_context *context;
    umbra_device_traits traits;

    /* The file at `path` within kernels/, after `prologue`, which is GLSL or NULL. */
    umbra_status (*find)(umbra_context *context, const char *path, const char *prologue,
                         umbra_program **out);
    /* The program that a generic one becomes with these constants. */
    umbra_status (*specialize)(umbra_context *context, umbra_program *generic,
                               const umbra_constants *constants, umbra_program **out);
    /* The one program of a class that has no file. */
    umbra_status (*declare)(umbra_context *context, const umbra_composite_options *declared,
                            const umbra_kernel_class *class, umbra_program **out);

    umbra_cache *outlines;
    struct umbra_fonts *fonts;
} umbra_library;

#endif
