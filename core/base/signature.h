/* All that is known of a kernel from its source. The shader layer fills it in, the planner fuses
 * by it, and the runtime checks arguments against it. */
#ifndef UMBRA_BASE_SIGNATURE_H
#define UMBRA_BASE_SIGNATURE_H

#include "base/arena.h"
#include "base/embedded.h"
#include "base/expression.h"
#include "base/format.h"
#include "base/hash.h"
#include "base/text.h"
#include "umbra/kernel.h"

enum {
    UMBRA_MAX_PARAMS = 128,
    UMBRA_MAX_RESULTS = 16,
    UMBRA_MAX_CONSTANTS = 16,
    UMBRA_SLOT_BYTES = 16, /* constants are kept in slots of one vec4 */
    UMBRA_NAME_MARK = 1,   /* in `code`, stands where a fused kernel's prefix goes */
};

#define UMBRA_UNKNOWN_LOOPS UINT32_MAX

/* The most that every device allows. */
enum { UMBRA_GROUP_THREADS = 128 };

typedef enum umbra_scalar {
    UMBRA_FLOAT,
    UMBRA_INT,
    UMBRA_UINT,
    UMBRA_BOOL,
    UMBRA_DOUBLE
} umbra_scalar;

/* Where a value's numbers lie in memory: an array if it has an element, a struct if it has
 * members, else a scalar, vector or matrix. Distances are bytes. */
typedef struct umbra_layout {
    const char *name; /* as a member */
    uint32_t offset;  /* within what holds it */
    umbra_scalar scalar;
    uint32_t rows, columns, row_stride, column_stride;
    const struct umbra_layout *element;
    uint32_t length, stride;
    const struct umbra_layout *members;
    uint32_t member_count;
} umbra_layout;

typedef enum umbra_parameter_kind {
    UMBRA_PARAMETER_VALUE, /* a float or vector: a constant, or an image read at the same pixel */
    UMBRA_PARAMETER_CONSTANT, /* anything with a layout */
    UMBRA_PARAMETER_CHOICE,
    UMBRA_PARAMETER_LIST,
    UMBRA_PARAMETER_SAMPLED,
    UMBRA_PARAMETER_STORAGE_IMAGE,
    UMBRA_PARAMETER_BUFFER,
    UMBRA_PARAMETER_ANY, /* only a composite has one, and checks it itself */
} umbra_parameter_kind;

/* A declared number: `factor`, times the value of the argument `by` if there is one. */
typedef struct umbra_amount {
    bool is_declared;
    double factor;
    const struct umbra_parameter *by;
} umbra_amount;

typedef struct umbra_parameter {
    umbra_param info;
    umbra_parameter_kind kind;
    umbra_layout layout;
    bool is_variant;            /* its default is compiled in, even when given explicitly */
    uint32_t default_words[16]; /* the default, laid out */
    uint32_t parts;             /* in each item of a list */
    bool is_contours;           /* a list of outlines, which the kernel gets as their edges */
    bool is_spline;             /* a list of points, which it gets as the pieces of a curve */
    bool is_shape;              /* it is read as a distance */
    bool is_operand;            /* of arithmetic: an image's alpha does not count */
    /* Pixel p reads the image within `reach` of the texel at `scale` times p. */
    umbra_amount reach, scale;
    bool is_flattened;     /* the kernel reads all of its layers to make one */
    bool is_color_table;   /* it must come from a .cube file */
    bool is_level;         /* it is compared with the first image's values */
    const char *pair_hint; /* if one number may not stand for two: what to write instead */

    /* Compute and render kernels. */
    int32_t binding; /* its own or its block's; UMBRA_PUSH_BINDING or UMBRA_NO_BINDING */
    bool reads, writes;
    umbra_image_layout image_layout;
    int32_t format;               /* of a storage image; -1 for any */
    uint32_t bytes;               /* of a member; the least that a buffer may have */
    struct umbra_parameter *twin; /* the same name in another block or stage */
} umbra_parameter;

enum { UMBRA_PUSH_BINDING = -1, UMBRA_NO_BINDING = -2 };

typedef enum umbra_returns {
    UMBRA_RETURNS_COLOR,
    UMBRA_RETURNS_FIELD,
    UMBRA_RETURNS_PAIR,
    UMBRA_RETURNS_EITHER,
    UMBRA_RETURNS_BUFFER
} umbra_returns;

/* The pass options that only some kernels have a use for. */
enum { UMBRA_TAKES_EDGE = 1, UMBRA_TAKES_FILTER = 2, UMBRA_TAKES_ALPHA = 4 };

/* What a kernel does to the way in which colour is encoded. */
typedef enum umbra_encoding_change {
    UMBRA_KEEPS_ENCODING,
    UMBRA_ENCODES_SRGB,
    UMBRA_ENCODES_LINEAR,
    UMBRA_ENCODES_OTHER /* such as HSV, or a normal */
} umbra_encoding_change;

/* What a kernel does to the transfer function of colour, and so what is left for a save to do. */
typedef enum umbra_transfer_change {
    UMBRA_TRANSFER_UNDECLARED, /* a built-in kernel keeps it, and a user's is custom */
    UMBRA_TRANSFER_KEEP,
    UMBRA_TRANSFER_TONEMAP,
    UMBRA_TRANSFER_CUSTOM
} umbra_transfer_change;

/* One `out` parameter of a kernel with several results. */
typedef struct umbra_out_parameter {
    uint32_t channels;
    uint32_t position; /* among all of the function's parameters */
} umbra_out_parameter;

typedef struct umbra_signature {
    umbra_kernel_info info;
    umbra_parameter *params; /* info.param_count of them */
    umbra_hash identity;     /* equal for kernels that compile to the same code */
    umbra_arena arena;       /* holds all that is pointed to */
    unsigned takes;
    bool is_built_in;
    bool uses_position, uses_layer;
    bool reads_depth; /* it may read a sampled image at three coordinates */

    /* A call for which `condition` holds runs the kernel in the file at `path` instead. */
    struct {
        const char *path;
        const umbra_expression *condition;
    } overload;

    /* What type inference knows of its results. */
    umbra_returns returns;
    uint32_t out_count;
    umbra_out_parameter outs[UMBRA_MAX_RESULTS];
    const umbra_expression *range;  /* or NULL */
    const umbra_expression *bounds; /* of a shape, along either axis; or NULL */
    umbra_encoding_change encodes;
    umbra_transfer_change transfer;
    bool gives_distance, gives_mask;
    bool gives_bytes;              /* its result is rounded to the 256 levels of 0..1 */
    bool is_unbounded, is_bounded; /* its result is no colour, such as degrees; or is one again */
    bool paints;                   /* its result is only as deep as the colours that it is given */
    bool clears;                   /* it may make an opaque picture transparent */
    bool moves;                    /* it only changes where pixels are, so a distance stays one */

    /* Pixel, sampling and tile kernels. */
    const char *function;
    const char *code;
    const umbra_embedded_file **includes; /* each after those that it needs */
    size_t include_count;
    uint32_t weight; /* tokens once inlined and unrolled, as a measure of compile time */
    uint32_t loops;  /* the most iterations for one pixel */
    /* For one pixel, with each loop that cannot be counted taken once: the operations that run, and
     * the texels that are read. */
    float work, reads;
    /* 0, unless values in 0..1 stay there, and a relative error in them grows by at most this. */
    float gain;
    bool has_long_loop, has_uncounted_loop;
    bool has_data_loop; /* the pixels that it reads may decide how long a loop runs */
    bool samples;       /* it includes sample.glsl */
    bool sets_edges;    /* of its images itself, as some built-in kernels do */
    bool may_overrun;   /* its loops may pass a device's limit, so they get a guard */
    bool has_state;     /* in file-level variables, which must start afresh for each pixel */

    /* A tile kernel is a sampling kernel whose workgroup covers a tile together, and hands each
     * pixel to umbra_emit(). */
    bool emits_pairs; /* a tile kernel that calls umbra_emit_pair */
    bool is_tile;
    bool reads_seldom; /* each pixel of its first image, so that may be computed at each read */
    bool is_small;     /* its result is, so half floats would save little */
    uint32_t group[3], tile[2];
} umbra_signature;

/* Adds a kernel's code, with `prefix` before each of its file-level names. */
void umbra_print_code(const umbra_signature *kernel, const char *prefix, umbra_text *out);

/* Adds a parameter's default as a GLSL expression. */
void umbra_print_default(const umbra_parameter *param, umbra_text *out);

#endif
