/* A kernel owns its pipeline state and encodes itself into command buffers. */
#ifndef UMBRA_KERNEL_H
#define UMBRA_KERNEL_H

#include "umbra/args.h"

typedef enum umbra_kernel_kind {
    UMBRA_KERNEL_PIXEL,    /* a function of values */
    UMBRA_KERNEL_SAMPLING, /* a function with `Image` arguments */
    UMBRA_KERNEL_COMPUTE,  /* a compute shader */
    UMBRA_KERNEL_RENDER,   /* a vertex and a fragment shader */
    UMBRA_KERNEL_COMPOSITE /* encodes other kernels */
} umbra_kernel_kind;

typedef struct umbra_param {
    const char *name;
    const char *type; /* the GLSL type, or "choice", "image", "list" or "buffer" */
    const char *doc;
    bool required;
    bool takes_image;           /* per pixel, or to sample */
    bool is_lookup;             /* a table, whose size and format say nothing of the result's */
    umbra_arg default_value;    /* UMBRA_ARG_NONE without one */
    double min, max;            /* infinite without a range */
    const char *const *choices; /* NULL, or a list that ends with NULL */
    bool above_min, below_max;  /* the range leaves out that end */
    /* For a panel of controls. A composite may leave them zero, and they are then guessed. */
    const char *role; /* "color", "point" in the picture, or "" */
    double slider[2]; /* the values that are worth offering, within the range */
    double step;      /* 0 unless it is a number or a vector */
} umbra_param;

/* A run of 32-bit numbers in the buffer that a measuring kernel writes. */
typedef struct umbra_result_field {
    const char *name;
    bool is_unsigned; /* else float */
    uint32_t count;
} umbra_result_field;

/* Strings are empty, never NULL. */
typedef struct umbra_kernel_info {
    const char *name;
    const char *doc;
    const char *example; /* Lua */
    const char *family;  /* of a built-in kernel */
    umbra_kernel_kind kind;
    const char *returns; /* "color", "field", "vec2", "either" (as its inputs are) or "buffer" */
    const char *const *results; /* of a kernel with several: their names and then NULL; or NULL */
    size_t param_count;
    const umbra_param *const *params;
    size_t field_count;
    const umbra_result_field *fields;
    size_t file_count;
    const char *const *files; /* every file that it was read from, includes too */
} umbra_kernel_info;

/* GLSL, from exactly one of a file and a string. */
typedef struct umbra_source {
    const char *file;
    const char *text;
    size_t bytes;     /* of `text`; 0 if it ends with NUL */
    const char *name; /* the path that errors give for `text`, and that its includes start from */
} umbra_source;

typedef struct umbra_render_options {
    size_t struct_size;
    umbra_source vertex; /* left empty: covers `dst`, and gives `vec2 uv` at location 0 */
    umbra_source fragment;
    const char
        *topology;     /* "triangles" (NULL), "triangle_strip", "lines", "line_strip", "points" */
    const char *blend; /* "none" (NULL), "alpha" or "add" */
    bool depth;        /* nearer wins; `dst` keeps its depth until a draw clears it */
} umbra_render_options;

/* The built-in kernels' names in alphabetical order, then NULL. */
UMBRA_API const char *umbra_library_name(size_t index);

/* A built-in kernel. With a NULL context it can be inspected, but not encoded. */
UMBRA_API umbra_status umbra_kernel_open(umbra_context *context, const char *name,
                                         umbra_kernel **out);

/* A pixel, sampling, tile or compute kernel, as the source reads. It is compiled at once. */
UMBRA_API umbra_status umbra_kernel_create(umbra_context *context, const umbra_source *source,
                                           umbra_kernel **out);
UMBRA_API umbra_status umbra_kernel_create_render(umbra_context *context,
                                                  const umbra_render_options *options,
                                                  umbra_kernel **out);

/* Reads the kernel's files again. `source`, if not NULL, replaces the source; of a render kernel,
 * the fragment shader. Passes already encoded keep the old code, and so does the kernel if this
 * fails. */
UMBRA_API umbra_status umbra_kernel_reload(umbra_kernel *kernel, const umbra_source *source);

UMBRA_API umbra_kernel *umbra_kernel_retain(umbra_kernel *kernel);
UMBRA_API void umbra_kernel_release(umbra_kernel *kernel);

/* Lasts until the kernel is reloaded or released. */
UMBRA_API const umbra_kernel_info *umbra_kernel_get_info(const umbra_kernel *kernel);

/* What a pass writes: one of the two. It is borrowed until the command buffer is committed or
 * released; retain it to keep it longer. */
typedef struct umbra_output {
    umbra_image *image;
    umbra_buffer *buffer;
} umbra_output;

/* Checks and copies the arguments, and runs nothing. On failure the command buffer is as usable
 * as before. `out` may be NULL. Beside the kernel's own arguments a pass takes those of these that
 * it uses:
 *
 *   dst       the image to write; without it the result is a transient
 *   size      {width, height} or {width, height, depth}, where neither `dst` nor an input
 *             gives one
 *   layers    how many layers its result has, for a kernel that reads umbra_layer
 *   edge      sampled images: "clamp", "wrap", "mirror" or "clear"
 *   filter    sampled images: "linear" or "nearest"; in compute and render kernels, "mipmap"
 *   alpha     "opacity", or "data" to treat the four channels alike
 *   grid      compute: the number of threads, along one to three axes
 *   indirect  compute and render: a buffer that holds the counts, or {buffer, offset}
 *   vertices, count, instances, clear
 *             render: a vertex buffer, how many to draw, how often, and a colour to start from */
UMBRA_API umbra_status umbra_kernel_encode(umbra_kernel *kernel, umbra_command_buffer *cb,
                                           const umbra_arg *args, size_t count, umbra_output *out);

#endif
