/* A call is a kernel with checked arguments, and the shape of its result. */
#ifndef UMBRA_GRAPH_CALL_H
#define UMBRA_GRAPH_CALL_H

#include "base/cache.h"
#include "graph/args.h"
#include "graph/image.h"
#include "graph/program.h"
#include "graph/run.h"
#include "plan/plan.h"

/* One variant of a built-in file. */
typedef struct umbra_part {
    const char *path;    /* within kernels/ */
    const char *defines; /* GLSL to put first, or NULL */
    uint32_t group[2];   /* a tile kernel's threads, and the pixels that they cover */
    uint32_t tile[2];
    const umbra_footprint *footprint;      /* of this use of it; may be NULL */
    const umbra_footprint *last_footprint; /* in its last argument, where that differs */
    bool reads_seldom;                     /* as a signature says it */
    bool is_small;                         /* likewise */
    bool may_overrun;                      /* likewise */
    bool is_evaluated; /* at the positions, and in the layers, of the call that it is a part of */
} umbra_part;

/* All that the graph asks of a context. */
typedef struct umbra_library {
    umbra_context *context;
    umbra_gpu_traits traits;
    umbra_status (*find)(umbra_context *context, const umbra_part *part, umbra_program **out);
    umbra_status (*draw_run)(const umbra_call *last, umbra_image **out); /* as one scene */
    umbra_cache *outlines;
    struct umbra_fonts *fonts;
} umbra_library;

struct umbra_call {
    umbra_object object;
    const umbra_library *library;
    umbra_program *program;
    const umbra_arg *args; /* once kept, a stored image's `count` is its content at that time */
    size_t count;
    const umbra_arg **given; /* by key; NULL if left out */
    const umbra_arg *options[UMBRA_OPTION_COUNT];
    umbra_image *dst; /* or NULL */
    umbra_edge edge;
    umbra_filter filter;
    umbra_alpha alpha;

    /* Its shape. */
    uint32_t width, height; /* from `dst`, else `size`, else the inputs; 0 if none has one */
    uint32_t layers;
    umbra_image *results;
    umbra_image *target;  /* the stored image that holds its result, or NULL */
    umbra_buffer *buffer; /* its result, if that is no image */
    size_t buffer_bytes;  /* of a buffer that is to be made for that */
    bool gives_image, has_effects;
    uint32_t copies; /* how many times it evaluates an unsized input */

    /* Once kept. */
    umbra_run run;
    uint64_t graph; /* the only one that it may be in, or 0 */
    bool is_recipe;
    umbra_program_slot *kernel; /* of a recipe, which runs its kernel's latest code; may be NULL */
    bool awaits_user;           /* it is, or is made of, a user's composite that has no size yet */
    uint32_t nesting;           /* of the calls behind it that size their own inputs */

    /* While it expands. */
    struct umbra_expansion *expansion;
    umbra_image *position; /* where each pixel is evaluated; NULL for at itself */
    const umbra_footprint *footprint, *last_footprint;
    const void *identity; /* of the kept call that it is, or is a part of */
};

/* A call on the stack, which borrows its arguments. */
typedef struct umbra_draft {
    umbra_call call;
    const umbra_arg *given[UMBRA_MAX_PARAMS + UMBRA_OPTION_COUNT];
    umbra_image results[UMBRA_MAX_RESULTS];
} umbra_draft;

/* `most_side` bounds the `size` option and the result. */
umbra_status umbra_check_call(const umbra_library *library, umbra_program *program,
                              const umbra_arg *args, size_t count, uint32_t most_side,
                              umbra_draft *out);

/* What was given for a parameter, else its default, which may be UMBRA_ARG_NONE. */
static inline const umbra_arg *umbra_call_value(const umbra_call *call, size_t index)
{
    return call->given[index] ? call->given[index]
                              : &call->program->signature.params[index].info.default_value;
}

/* An image, or the one in {image, edge = ..., filter = ...}; else NULL. */
static inline const umbra_arg *umbra_image_in(const umbra_arg *arg)
{
    if (arg && arg->type == UMBRA_ARG_ITEMS && arg->count)
        arg = arg->as.items;
    return arg && arg->type == UMBRA_ARG_IMAGE ? arg : NULL;
}

/* Whether it has no size, and so expands once for each size that it is read at. */
static inline bool umbra_is_unsized(const umbra_call *call)
{
    return call->gives_image && !call->width;
}

/* layers.c: refuses a call, whose size is taken, if its kernel makes no sense of its images'
 * layers. */
umbra_status umbra_check_layers(umbra_call *call);

/* Fails, asking for `size`, unless the call has one. */
umbra_status umbra_call_needs_size(const umbra_call *call);

/* Whether its inputs make a function's or composite's result a field. */
bool umbra_call_gives_field(const umbra_call *call);

/* A constant of a function or a composite, laid out. */
umbra_status umbra_pack_constant(const umbra_call *call, size_t index, uint32_t words[16]);

/* Each takes an argument that must be of that kind. A target is an image to write. */
umbra_status umbra_read_image(const char *name, const umbra_arg *arg, umbra_image **out);
umbra_status umbra_read_target(const char *name, const umbra_arg *arg, umbra_image **out);
umbra_status umbra_read_buffer(const char *name, const umbra_arg *arg, umbra_buffer **out);

#endif
