/* What a built-in composite works with. It is a prototype in kernels/, which declares its
 * arguments, and a class called umbra_composite_NAME. The build finds both by name. */
#ifndef UMBRA_COMPOSITES_COMPOSITE_H
#define UMBRA_COMPOSITES_COMPOSITE_H

#include "graph/expand.h"

/* NULL if there is none of that name. */
const umbra_kernel_class *umbra_find_composite(const char *name);

/* The shape of a filter, whose result has the size of its first argument. */
umbra_status umbra_keep_size(umbra_call *call);

/* That argument, as it was given. */
static inline const umbra_image *umbra_source_of(const umbra_call *call)
{
    return call->given[0]->as.image;
}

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

/* An image for this command buffer alone that may be a `dst`, again and again. It starts with
 * whatever its memory last held. */
umbra_status umbra_scratch(const umbra_call *call, uint32_t width, uint32_t height,
                           umbra_format format, umbra_image **out);

static inline const umbra_gpu_traits *umbra_traits_of(const umbra_call *call)
{
    return &call->library->traits;
}

/* Of a pass along one axis, whose pixel centred at x reads within `reach` of scale * x + offset. */
static inline umbra_footprint umbra_footprint_along(int axis, double scale, double offset,
                                                    double reach)
{
    umbra_footprint footprint = umbra_footprint_within(0, 0);
    footprint.to_source[axis][axis] = scale;
    footprint.to_source[axis][2] = offset;
    footprint.reach[axis] = reach;
    return footprint;
}

static inline bool umbra_holds_bytes(const umbra_image *image)
{
    return umbra_formats[image->shape.format].sample_bytes == 1;
}

/* Of the square that each group of a reduction takes. A group ends by pooling what it found, so
 * squares are as large as still keeps a GPU busy. */
uint32_t umbra_reduced_side(const umbra_call *call, const umbra_image *src);

enum { UMBRA_MOST_SWEPT_REACH = 8 };

/* A part that includes filter/parts/sweep.glsl, and reads as far as `footprint` says. It is for a
 * GPU: a software device pays more for shared memory than for an image in between. */
umbra_part umbra_sweep(const char *path, const char *defines, const umbra_footprint *footprint);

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
