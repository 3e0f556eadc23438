/* The classes of the kernels that are not composites. */
#ifndef UMBRA_LOWER_CLASSES_H
#define UMBRA_LOWER_CLASSES_H

#include "graph/program.h"

/* function.c: pixel, sampling and tile kernels. */
umbra_status umbra_infer_function(umbra_node *node);
umbra_status umbra_lower_function(const umbra_call *call, umbra_image **results);

#define UMBRA_FUNCTION_CLASS                                         \
    {                                                                \
        .infer = umbra_infer_function, .lower = umbra_lower_function \
    }

extern const umbra_kernel_class umbra_function_class;

/* shaders.c: compute and render kernels. */
extern const umbra_kernel_class umbra_shader_class;

#endif
