/* Kernels. A kernel owns its pipeline state, and can be encoded into any command buffer of its
 * context. */
#ifndef UMBRA_KERNEL_H
#define UMBRA_KERNEL_H

#include "umbra/args.h"

typedef enum umbra_kernel_kind {
    UMBRA_KERNEL_PIXEL,    /* a GLSL function from one pixel's values to its result */
    UMBRA_KERNEL_SAMPLING, /* a GLSL function that samples `Image` arguments anywhere */
    UMBRA_KERNEL_COMPUTE,  /* a compute shader */
    UMBRA_KERNEL_RENDER,   /* a vertex and a fragment shader */
    UMBRA_KERNEL_COMPOSITE /* a function on the CPU that encodes other kernels */
} umbra_kernel_kind;

/* Describes one parameter of a kernel. */
typedef struct umbra_param {
    const char *name;
    const char *type; /* the GLSL type, or "choice", "image", "list" or "buffer" */
    const char *doc;
    bool required;
    bool takes_image; /* it accepts an image, to read at each pixel or to sample */
    /* It is a lookup table, so it gives the result neither size nor format. */
    bool is_lookup;
    umbra_arg default_value;    /* of type UMBRA_ARG_NONE if there is no default */
    double min, max;            /* infinite if there is no range */
    const char *const *choices; /* NULL, or a list that ends with NULL */
    bool above_min, below_max;  /* the range excludes `min`, or `max`, itself */
    /* Hints for a panel of controls. A composite may leave them zero, and umbra then guesses
     * them. */
    const char *role; /* "color", "point" for a position in the picture, or "" */
    double slider[2]; /* the part of the range that a slider should cover */
    double step;      /* the slider's step; 0 unless it is a number or a vector */
} umbra_param;

/* A named array of 32-bit numbers in the buffer that a measuring kernel writes. */
typedef struct umbra_result_field {
    const char *name;
    bool is_unsigned; /* its numbers are uint32_t, and not float */
    uint32_t count;
} umbra_result_field;

/* Describes a kernel. A string that does not apply is empty, and never NULL. */
typedef struct umbra_kernel_info {
    const char *name;
    const char *doc;
    const char *example; /* an example call, in Lua */
    const char *family;  /* the group that a built-in kernel belongs to, such as "color" */
    umbra_kernel_kind kind;
    /* "color", "field", "vec2", "either" (a colour or a field, following its inputs) or "buffer".
     */
    const char *returns;
    /* If it has several results, their names and then NULL. Otherwise NULL. */
    const char *const *results;
    size_t param_count;
    const umbra_param *const *params;
    size_t field_count;
    const umbra_result_field *fields;
    size_t file_count;
    const char *const *files; /* every file that it was read from, included files too */
} umbra_kernel_info;

/* GLSL source. Set exactly one of `file` and `text`. */
typedef struct umbra_source {
    const char *file;
    const char *text;
    size_t bytes;     /* the length of `text`, or 0 if it ends with NUL */
    const char *name; /* the path of `text` in error messages, which its includes are relative to */
} umbra_source;

typedef struct umbra_render_options {
    size_t struct_size;
    /* If left empty, a default shader covers `dst` and gives `vec2 uv` at location 0. */
    umbra_source vertex;
    umbra_source fragment;
    const char
        /* "triangles" (the default), "triangle_strip", "lines", "line_strip" or "points". */
        *topology;
    const char *blend; /* "none" (the default), "alpha" or "add" */
    /* Tests depth, so that the nearer fragment wins. `dst` keeps its depth buffer until a draw
     * clears it. */
    bool depth;
} umbra_render_options;

/* Returns the name of the built-in kernel at `index` in alphabetical order, or NULL past the
 * last. */
UMBRA_API const char *umbra_library_name(size_t index);

/* Opens a built-in kernel. If `context` is NULL, the kernel can be inspected but not encoded. */
UMBRA_API umbra_status umbra_kernel_open(umbra_context *context, const char *name,
                                         umbra_kernel **out);

/* Creates a pixel, sampling, tile or compute kernel; the source decides which. It is compiled
 * before this returns. */
UMBRA_API umbra_status umbra_kernel_create(umbra_context *context, const umbra_source *source,
                                           umbra_kernel **out);
UMBRA_API umbra_status umbra_kernel_create_render(umbra_context *context,
                                                  const umbra_render_options *options,
                                                  umbra_kernel **out);

/* Reads the kernel's files again. If `source` is not NULL, it replaces the kernel's source, or a
 * render kernel's fragment shader. Passes that are already encoded keep the old code. If this call
 * fails, so does the kernel. */
UMBRA_API umbra_status umbra_kernel_reload(umbra_kernel *kernel, const umbra_source *source);

UMBRA_API umbra_kernel *umbra_kernel_retain(umbra_kernel *kernel);
UMBRA_API void umbra_kernel_release(umbra_kernel *kernel);

/* The result is borrowed, and is valid until the kernel is reloaded or released. */
UMBRA_API const umbra_kernel_info *umbra_kernel_get_info(const umbra_kernel *kernel);

/* What a pass writes: either an image or a buffer. It is borrowed until the command buffer is
 * committed or released. Retain it to keep it longer. */
typedef struct umbra_output {
    umbra_image *image;
    umbra_buffer *buffer;
} umbra_output;

/* Adds a pass to `cb`. It checks and copies the arguments, and runs nothing. If it fails, the
 * command buffer can still be used. `out` may be NULL. Besides the kernel's own arguments, a pass
 * takes whichever of these options apply to its kernel:
 *
 *   dst        the image to write; without it, the result is a transient
 *   size       {width, height} or {width, height, depth}, if neither `dst` nor an input gives one
 *   layers     the number of layers in the result, for a kernel that reads umbra_layer
 *   edge       what sampling outside an image gives: "clamp", "wrap", "mirror" or "clear"
 *   filter     "linear" or "nearest" sampling; compute and render kernels also take "mipmap"
 *   alpha      "opacity", or "data" to treat the four channels alike
 *   grid       compute: the number of invocations along one, two or three axes
 *   indirect   compute and render: a buffer that holds the counts, or {buffer, offset}
 *   vertices   render: the vertex buffer
 *   count      render: the number of vertices to draw
 *   instances  render: the number of instances to draw
 *   clear      render: the colour that `dst` is cleared to first */
UMBRA_API umbra_status umbra_kernel_encode(umbra_kernel *kernel, umbra_command_buffer *cb,
                                           const umbra_arg *args, size_t count, umbra_output *out);

#endif
