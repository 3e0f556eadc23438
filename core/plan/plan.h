/* A plan is a list of passes, in which each transient is written once. Its hash covers only its
 * structure. Constants, the positions of windows and the images themselves are kept separately, so
 * frames that differ only in those compile once. Its records are hashed as bytes, so they must have
 * no padding. */
#ifndef UMBRA_PLAN_PLAN_H
#define UMBRA_PLAN_PLAN_H

#include "base/array.h"
#include "base/index.h"
#include "base/interface.h"
#include "base/signature.h"

#define UMBRA_NONE UINT32_MAX

enum { UMBRA_MAX_OPERANDS = UMBRA_MAX_PARAMS + UMBRA_MAX_BINDINGS + UMBRA_MAX_RESULTS + 1 };

typedef enum umbra_storage_kind {
    UMBRA_STORAGE_IMAGE,
    UMBRA_STORAGE_BUFFER,
    UMBRA_STORAGE_SOURCE,    /* such as a file; it is filled once the needed window is known */
    UMBRA_STORAGE_TRANSIENT, /* the compiler chooses its format, if it needs memory at all */
    UMBRA_STORAGE_SCRATCH,   /* a transient that must be in memory, in its own format */
    UMBRA_STORAGE_SCRATCH_BUFFER,
} umbra_storage_kind;

typedef struct umbra_storage {
    uint64_t bytes; /* of a scratch buffer */
    uint32_t kind;
    umbra_image_shape shape; /* of an image, or of the window of it that is in memory */
    uint8_t is_window;       /* only the part of its frame that is needed is in memory */
    uint8_t is_lent;         /* a host lent it, perhaps only for sampling */
    uint16_t is_unit;        /* its type says that its values lie in 0..1 */
    uint32_t writer;         /* the last pass that wrote it */
} umbra_storage;

/* Kernels see an image's whole frame, however little of it is computed. */
typedef struct umbra_window {
    uint32_t frame[2], corner[2];
    bool is_unread; /* demand has found that no result depends on it */
} umbra_window;

/* How a pass reads an image. Demand, fusion and the tiling of large files all go by this. */
typedef enum umbra_access {
    UMBRA_ACCESS_WHOLE,  /* anywhere in the image */
    UMBRA_ACCESS_PIXEL,  /* at the pixel being written, and nowhere else */
    UMBRA_ACCESS_WINDOW, /* around that pixel, in an image of the pass's own size */
    UMBRA_ACCESS_AFFINE, /* around an affine map of that pixel */
    UMBRA_ACCESS_MOVE,   /* at one pixel inside the image, which the pass outputs unchanged */
} umbra_access;

/* The geometry of a window or an affine access. The pixel whose centre is at (x, y) reads within
 * `reach` of `to_source` times (x, y, 1). */
typedef struct umbra_footprint {
    double to_source[2][3], reach[2];
    bool crops;   /* the rest of the image is not worth computing */
    bool is_move; /* the map only shifts, flips or turns by quarters, and stays inside the image */
} umbra_footprint;

static inline umbra_footprint umbra_footprint_within(double across, double down)
{
    return (umbra_footprint){{{1, 0, 0}, {0, 1, 0}}, .reach = {across, down}};
}

/* A reach up to this is compiled in, and its tile fits every device's shared memory. */
enum { UMBRA_MOST_LITERAL_REACH = 10 };

/* kernels/lib/sample.glsl numbers these the same way. */
typedef enum umbra_reach_kind {
    UMBRA_REACH_ANYWHERE,
    UMBRA_REACH_LITERAL,  /* `value` pixels */
    UMBRA_REACH_CONSTANT, /* the value of the pass's operand number `value` */
} umbra_reach_kind;

typedef enum umbra_operand_kind {
    UMBRA_OPERAND_ABSENT,
    UMBRA_OPERAND_DEFAULT,  /* the parameter's default, compiled in */
    UMBRA_OPERAND_LITERAL,  /* `index` itself, compiled in */
    UMBRA_OPERAND_CONSTANT, /* `slots` constants from `index` on */
    /* From here on `index` is a storage. */
    UMBRA_OPERAND_READ,
    UMBRA_OPERAND_UPDATE, /* may be read, and written in part */
    UMBRA_OPERAND_REPLACE,
} umbra_operand_kind;

typedef struct umbra_operand {
    uint8_t kind;
    uint8_t access;       /* of an image that is read */
    uint8_t edge, filter; /* of an image that is sampled */
    uint32_t index;
    union {
        uint32_t slots;
        uint32_t level; /* of a compute pass's storage image */
        uint32_t alpha; /* of a function's outputs: how the pass treats alpha */
        struct {
            uint16_t kind, value; /* what the shader clamps its reads to */
        } reach;
    };
} umbra_operand;

typedef enum umbra_pass_kind {
    /* An operand for each parameter; then any reaches; then, for an endless value that is evaluated
     * elsewhere, an image of its positions; then an output for each result. */
    UMBRA_PASS_FUNCTION,
    UMBRA_PASS_COMPUTE,
    UMBRA_PASS_RENDER,
    UMBRA_PASS_COPY,
    UMBRA_PASS_FILL,
    UMBRA_PASS_CLEAR,
    UMBRA_PASS_MIPMAP,
} umbra_pass_kind;

typedef struct umbra_pass {
    uint32_t kind;
    uint32_t kernel; /* or UMBRA_NONE */
    uint32_t first_operand, operand_count;
} umbra_pass;

typedef struct umbra_sampling {
    uint32_t operand;
    umbra_footprint footprint;
} umbra_sampling;

/* A realtime context lowers one graph to plans of several forms. Other contexts use only the
 * first. */
typedef enum umbra_plan_form {
    /* Its shaders are the fastest for its numbers and sizes. */
    UMBRA_TUNED,
    /* Each pass is its own dispatch, whose shader is the same for all numbers and sizes. */
    UMBRA_GENERAL,
    /* The general plan, plus every pass that other numbers or sizes would add to it. It is
     * compiled, but never run. */
    UMBRA_WARM_UP,
} umbra_plan_form;

/* An empty plan is all zeros. A plan does not own its kernels. */
typedef struct umbra_plan {
    UMBRA_ARRAY(umbra_pass) passes;
    UMBRA_ARRAY(umbra_operand) operands;
    UMBRA_ARRAY(umbra_storage) storages;
    UMBRA_ARRAY(umbra_signature *) kernels;
    umbra_plan_form form;
    bool unfused;

    /* These are neither hashed nor copied. */
    UMBRA_ARRAY(umbra_window) windows;     /* by storage */
    UMBRA_ARRAY(umbra_sampling) samplings; /* in the operands' order */
    UMBRA_ARRAY(float) costs;              /* by pass: instructions for each pixel or thread */
    bool crops;                            /* some footprint crops, or the plan reads a source */
} umbra_plan;

static inline bool umbra_plan_is_general(const umbra_plan *plan)
{
    return plan->form != UMBRA_TUNED;
}

umbra_status umbra_plan_add_storage(umbra_plan *plan, umbra_storage storage, uint32_t *out);

/* Copies the operands. On failure the plan is unchanged. */
umbra_status umbra_plan_add_pass(umbra_plan *plan, umbra_pass_kind kind, uint32_t kernel,
                                 const umbra_operand *operands, size_t count);

/* Call this for each window or affine access, in the order of the plan's operands. */
umbra_status umbra_plan_add_footprint(umbra_plan *plan, uint32_t operand,
                                      umbra_footprint footprint);

/* NULL if the operand has none. */
const umbra_footprint *umbra_plan_footprint(const umbra_plan *plan, uint32_t operand);

/* demand.c: narrows each transient to the window that its readers need. */
umbra_status umbra_plan_narrow(umbra_plan *plan);

/* Drops a function pass whose result was overwritten before anything read it. */
void umbra_plan_cancel(umbra_plan *plan, uint32_t pass);

umbra_hash umbra_plan_hash(const umbra_plan *plan);

/* Makes a copy for compiling, which cannot be added to. `out` must be empty, and must be freed even
 * on failure. */
umbra_status umbra_plan_copy(const umbra_plan *plan, umbra_plan *out);
void umbra_plan_free(umbra_plan *plan);

/* Runs over a pass's operands. */
#define UMBRA_EACH(operand, plan, pass)                                                      \
    for (const umbra_operand *operand = (plan)->operands.items + (pass)->first_operand;      \
         (operand) < (plan)->operands.items + (pass)->first_operand + (pass)->operand_count; \
         (operand)++)

static inline bool umbra_names_storage(const umbra_operand *operand)
{
    return operand->kind >= UMBRA_OPERAND_READ;
}

static inline bool umbra_writes(const umbra_operand *operand)
{
    return operand->kind >= UMBRA_OPERAND_UPDATE;
}

static inline bool umbra_reads(const umbra_operand *operand)
{
    return umbra_names_storage(operand) && operand->kind != UMBRA_OPERAND_REPLACE;
}

static inline bool umbra_reads_pixel(const umbra_operand *operand)
{
    return operand->access == UMBRA_ACCESS_PIXEL;
}

static inline bool umbra_is_sampled(const umbra_operand *operand)
{
    return operand->kind == UMBRA_OPERAND_READ && !umbra_reads_pixel(operand);
}

/* Whether the user can see it after the command buffer. */
static inline bool umbra_is_visible(const umbra_storage *storage)
{
    return storage->kind <= UMBRA_STORAGE_BUFFER;
}

/* Whether its memory comes from the context's pool. */
static inline bool umbra_is_pooled(const umbra_storage *storage)
{
    return storage->kind >= UMBRA_STORAGE_TRANSIENT;
}

static inline bool umbra_is_buffer(const umbra_storage *storage)
{
    return storage->kind == UMBRA_STORAGE_BUFFER || storage->kind == UMBRA_STORAGE_SCRATCH_BUFFER;
}

/* The pixels that an image has in memory, over all its layers. */
static inline double umbra_area_of(const umbra_plan *plan, uint32_t storage)
{
    umbra_image_shape shape = plan->storages.items[storage].shape;
    return (double)shape.width * shape.height * umbra_layer_count(shape.layers);
}

/* The rest is for function passes. */
static inline uint32_t umbra_output_count(const umbra_plan *plan, const umbra_pass *pass)
{
    return UMBRA_MAX(plan->kernels.items[pass->kernel]->out_count, 1);
}

static inline const umbra_operand *umbra_outputs_of(const umbra_plan *plan, const umbra_pass *pass)
{
    return &plan->operands
                .items[pass->first_operand + pass->operand_count - umbra_output_count(plan, pass)];
}

/* The storage of the first result. All results have the same frame and window. */
static inline uint32_t umbra_output_of(const umbra_plan *plan, const umbra_pass *pass)
{
    return umbra_outputs_of(plan, pass)->index;
}

/* The operand that holds the positions at which the pass is evaluated, or NULL if it uses its own
 * pixels. */
static inline const umbra_operand *umbra_position_of(const umbra_plan *plan, const umbra_pass *pass)
{
    size_t before = pass->operand_count - umbra_output_count(plan, pass);
    if (before <= plan->kernels.items[pass->kernel]->info.param_count)
        return NULL;
    const umbra_operand *last = umbra_outputs_of(plan, pass) - 1;
    return umbra_reads_pixel(last) ? last : NULL;
}

#endif
