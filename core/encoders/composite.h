/* What a built-in composite's encoder works with. Its prototype in kernels/ gives the arguments,
 * which have been checked by the time it runs. */
#ifndef UMBRA_ENCODERS_COMPOSITE_H
#define UMBRA_ENCODERS_COMPOSITE_H

#include "runtime/call.h"

/* An argument or its default, to pass on as `as`. UMBRA_ARG_NONE for a default of `none`. */
umbra_arg umbra_forward(const umbra_call *call, const char *name, const char *as);

/* A pass option, to pass on. UMBRA_ARG_NONE if it was left out. */
umbra_arg umbra_forward_option(const umbra_call *call, umbra_option option);

bool umbra_was_given(const umbra_call *call, const char *name);

/* Component `index` of a constant, as the shader would see it. */
double umbra_number_of(const umbra_call *call, const char *name, int index);
int umbra_choice_of(const umbra_call *call, const char *name);

/* An `Image` argument. One that has no size takes the call's. */
umbra_status umbra_image_of(const umbra_call *call, const char *name, umbra_image **out);

/* The same, for a composite whose result must be of that image's size. */
umbra_status umbra_matching_image_of(const umbra_call *call, const char *name, umbra_image **out);

/* Makes `*image` the call's result, unchanged. */
umbra_status umbra_pass_through(const umbra_call *call, umbra_image **image);

/* An image for this command buffer alone that may be a `dst`, again and again. It starts with
 * whatever its memory last held. */
umbra_status umbra_scratch(umbra_command_buffer *cb, uint32_t width, uint32_t height,
                           umbra_format format, umbra_image **out);

static inline const umbra_gpu_traits *umbra_traits_of(const umbra_call *call)
{
    return umbra_gpu_get_traits(call->cb->object.context->gpu);
}

/* Threads that each read a run along x lie far apart in memory, and those down a column do not. So
 * on a GPU such a pass wants groups this narrow. */
enum { UMBRA_NARROW_GROUP = 2 };

/* Gives `part` groups that are `gpu_width` threads wide, and a tile of a pixel for each thread. A
 * software device runs a row of threads as one vector, so there they are always wide. */
static inline void umbra_shape_groups(const umbra_call *call, uint32_t gpu_width, umbra_part *part)
{
    part->group[0] = part->tile[0] = umbra_traits_of(call)->is_software ? 64 : gpu_width;
    part->group[1] = part->tile[1] = UMBRA_GROUP_THREADS / part->group[0];
}

#endif
