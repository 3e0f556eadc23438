/* Recipes, the shapes of results, and composites, which are kernels made of other kernels. */
#ifndef UMBRA_COMPOSITE_H
#define UMBRA_COMPOSITE_H

#include "umbra/kernel.h"

/* What is known about a result before it is computed. */
typedef struct umbra_shape {
    /* 0 if it has no size of its own, and takes that of each pass that reads it. */
    uint32_t width, height;
    umbra_format format; /* the smallest format that holds it without loss */
    /* It is a signed distance field. */
    bool is_distance;
    bool is_constant; /* it has no size and one value everywhere, like the result of `mean` */
    /* A composite's results are flat images or stacks, so these three are ignored in the shapes
     * that it gives. */
    uint32_t depth, levels; /* `depth` is 0 unless it is a volume; `levels` is at least 1 */
    bool is_cube;
    uint32_t layers; /* 0 unless it is a stack */
} umbra_shape;

UMBRA_API umbra_shape umbra_image_get_shape(const umbra_image *image);

/* Checks a call as umbra_kernel_encode would, and gives the shape of its first result. The shape is
 * all zeros if that result is not an image. It runs nothing and keeps nothing. */
UMBRA_API umbra_status umbra_kernel_shape(umbra_kernel *kernel, const umbra_arg *args, size_t count,
                                          umbra_shape *out);

/* Makes a recipe: a checked kernel call that is not in any command buffer yet, and so takes no
 * `dst`. A recipe can be the input of a call wherever an image can. It is then encoded once in each
 * command buffer that uses it. Release `*out`, which is NULL if the kernel gives no image. */
UMBRA_API umbra_status umbra_recipe_create(umbra_kernel *kernel, const umbra_arg *args,
                                           size_t count, umbra_image **out);

/* Encodes a recipe into `cb`. The arguments are `dst` and `size`, both optional. `out` may be NULL.
 * `*out` is borrowed until the command buffer is committed or released. */
UMBRA_API umbra_status umbra_recipe_encode(umbra_image *recipe, umbra_command_buffer *cb,
                                           const umbra_arg *args, size_t count, umbra_image **out);

/* Returns the name of a recipe's kernel, or NULL for any other image. The name is valid as long as
 * the recipe is held and its context is open. */
UMBRA_API const char *umbra_recipe_name(const umbra_image *image);

/* For a kernel with several results. Given one result as a transient or a recipe, returns the one
 * called `name`, or NULL if there is none. It is borrowed, and lasts as long as `image`. */
UMBRA_API umbra_image *umbra_image_result(umbra_image *image, const char *name);

/* The same by position, counting from 0. Returns NULL past the last result. */
UMBRA_API umbra_image *umbra_image_result_at(umbra_image *image, size_t index);

/* Reports an error from a callback: sets umbra_last_error() to `message`, and returns `status`. */
UMBRA_API umbra_status umbra_fail(umbra_status status, const char *message);

/* Defines a composite. `shape` and `expand` get arguments that have been checked. First comes one
 * for each of `params`, in order, and then `dst`, `size`, `edge`, `filter` and `alpha`. An argument
 * that the caller left out has its default, or the type UMBRA_ARG_NONE. The callbacks must not
 * close the context. */
typedef struct umbra_composite_options {
    size_t struct_size;
    const char *name, *doc;
    /* A parameter whose `type` umbra does not know accepts any value. One whose `min` and `max` are
     * both 0 has no range. */
    const umbra_param *params;
    size_t param_count;
    const char *const *results; /* up to 16 names and then NULL; or NULL for a single result */

    /* Runs when the composite is called. `results` holds the shapes that umbra inferred from the
     * inputs, and the callback corrects them. Either all results have a size or none has. It may be
     * NULL. */
    umbra_status (*shape)(const umbra_arg *args, size_t count, umbra_shape *results, void *user);

    /* Encodes other kernels into `cb`, and fills `results` with their outputs or with recipes.
     * umbra does not release those. It runs once for each size that is needed, during the first
     * encode that knows that size, so `size` is always given. If there is a `dst` and the first
     * result is not in it, umbra copies the result there. */
    umbra_status (*expand)(umbra_command_buffer *cb, const umbra_arg *args, size_t count,
                           umbra_image **results, void *user);

    /* Called when no kernel, recipe or pass needs `user` any more. It may be NULL. */
    void (*release)(void *user);
    void *user;
} umbra_composite_options;

/* Release `*out`. If this call fails, `options->release` is not called. */
UMBRA_API umbra_status umbra_kernel_create_composite(umbra_context *context,
                                                     const umbra_composite_options *options,
                                                     umbra_kernel **out);

/* Defines a single call of a composite, with no kernel and no parameters: the callback holds its
 * own arguments in `user`. A language binding uses this to turn a closure into a recipe. */
typedef struct umbra_deferred_options {
    size_t struct_size;
    const char *name;           /* what error messages call it */
    umbra_image *const *inputs; /* all the images that `expand` reads */
    size_t input_count;
    const umbra_shape *shapes; /* one for each of up to 16 results; all have a size, or none */
    size_t result_count;

    /* Works like a composite's `expand`. Its two arguments are `dst`, which may be UMBRA_ARG_NONE,
     * and `size`. */
    umbra_status (*expand)(umbra_command_buffer *cb, const umbra_arg *args, size_t count,
                           umbra_image **results, void *user);
    /* Called when no recipe or pass needs `user` any more. It may be NULL. */
    void (*release)(void *user);
    void *user;
} umbra_deferred_options;

/* Gives the first result as a recipe, which you release. If this call fails, `options->release` is
 * not called. */
UMBRA_API umbra_status umbra_recipe_defer(umbra_context *context,
                                          const umbra_deferred_options *options, umbra_image **out);

#endif
