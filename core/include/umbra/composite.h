/* Shapes, recipes, and kernels that are made of other kernels. */
#ifndef UMBRA_COMPOSITE_H
#define UMBRA_COMPOSITE_H

#include "umbra/kernel.h"

/* What is known of a result before it runs. */
typedef struct umbra_shape {
    uint32_t width, height; /* 0 if it takes the size of each pass that reads it */
    umbra_format format;    /* the shallowest that loses none of it */
    bool is_distance;
    bool is_constant; /* it has no size, and is the same everywhere, as `mean` is */
    /* A composite's own results are flat or stacks, whatever it makes of these three. */
    uint32_t depth, levels; /* 0 unless it is a volume; 1 or more */
    bool is_cube;
    uint32_t layers; /* 0 unless it is a stack */
} umbra_shape;

UMBRA_API umbra_shape umbra_image_get_shape(const umbra_image *image);

/* Checks a call as umbra_kernel_encode would, and gives the shape of its first result. That is all
 * zeros if the result is no image. It runs and keeps nothing. */
UMBRA_API umbra_status umbra_kernel_shape(umbra_kernel *kernel, const umbra_arg *args, size_t count,
                                          umbra_shape *out);

/* A recipe is a checked call that is in no command buffer yet, and so takes no `dst`. It is an
 * input wherever an image is. Then it is encoded, once in each command buffer. `*out` is NULL if
 * the kernel gives no image. */
UMBRA_API umbra_status umbra_recipe_create(umbra_kernel *kernel, const umbra_arg *args,
                                           size_t count, umbra_image **out);

/* Takes `dst` and `size`, both optional. `out` is borrowed, as from umbra_kernel_encode, and may
 * be NULL. */
UMBRA_API umbra_status umbra_recipe_encode(umbra_image *recipe, umbra_command_buffer *cb,
                                           const umbra_arg *args, size_t count, umbra_image **out);

/* The name of a recipe's kernel, which lasts as long as the context is open and the recipe is held.
 * NULL for any other image. */
UMBRA_API const char *umbra_recipe_name(const umbra_image *image);

/* Another result of the call that made a transient or a recipe; NULL if it has none of that name.
 * Borrowed: it lasts as long as `image`. */
UMBRA_API umbra_image *umbra_image_result(umbra_image *image, const char *name);

/* The same by position, from 0; NULL past the last. */
UMBRA_API umbra_image *umbra_image_result_at(umbra_image *image, size_t index);

/* For a callback: makes `message` what umbra_last_error() gives, and returns `status`. */
UMBRA_API umbra_status umbra_fail(umbra_status status, const char *message);

/* Both callbacks get checked arguments: one for each of `params`, in order, with its default or
 * UMBRA_ARG_NONE if it was left out; then `dst`, `size`, `edge`, `filter` and `alpha` likewise.
 * They may not close the context. */
typedef struct umbra_composite_options {
    size_t struct_size;
    const char *name, *doc;
    /* A `type` that umbra does not know takes anything, and a range of 0 to 0 is none. */
    const umbra_param *params;
    size_t param_count;
    const char *const *results; /* up to 16 names and then NULL; NULL for one result */

    /* Runs at the call, and corrects `results`, which are as the inputs suggest. Either all have a
     * size or none has. It may be NULL. */
    umbra_status (*shape)(const umbra_arg *args, size_t count, umbra_shape *results, void *user);

    /* Encodes other kernels, and gives what they wrote, or recipes; umbra releases neither. It runs
     * once for each size that is needed, in the first encode that knows it. `size` is always given.
     * A first result that is not in `dst` is copied there. */
    umbra_status (*expand)(umbra_command_buffer *cb, const umbra_arg *args, size_t count,
                           umbra_image **results, void *user);

    void (*release)(void *user); /* when no kernel, recipe or pass needs it any more; may be NULL */
    void *user;
} umbra_composite_options;

/* If it fails, `release` is not called. */
UMBRA_API umbra_status umbra_kernel_create_composite(umbra_context *context,
                                                     const umbra_composite_options *options,
                                                     umbra_kernel **out);

/* One call of a composite that needs no kernel, as its callback holds its own arguments. A language
 * binding wraps a closure in it. */
typedef struct umbra_deferred_options {
    size_t struct_size;
    const char *name;           /* for errors */
    umbra_image *const *inputs; /* all the images that `expand` reads */
    size_t input_count;
    const umbra_shape *shapes; /* of up to 16 results; either all have a size or none has */
    size_t result_count;

    /* As a composite's. Its arguments are `dst`, which may be UMBRA_ARG_NONE, and then `size`. */
    umbra_status (*expand)(umbra_command_buffer *cb, const umbra_arg *args, size_t count,
                           umbra_image **results, void *user);
    void (*release)(void *user); /* when no recipe or pass needs it any more; may be NULL */
    void *user;
} umbra_deferred_options;

/* Gives the first result, as a recipe. If it fails, `release` is not called. */
UMBRA_API umbra_status umbra_recipe_defer(umbra_context *context,
                                          const umbra_deferred_options *options, umbra_image **out);

#endif
