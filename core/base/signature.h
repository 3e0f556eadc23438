/* A kernel's signature: everything that is known about it from its source. The shader layer fills
 * it in, the planner uses it to decide on fusion, and the runtime checks arguments against it. */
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
    UMBRA_NAME_MARK = 1,   /* marks the places in `code` where a fused kernel's prefix goes */
};

#define UMBRA_UNKNOWN_LOOPS UINT32_MAX

/* The largest workgroup that every device allows. */
enum { UMBRA_GROUP_THREADS = 128 };

typedef enum umbra_scalar {
    UMBRA_FLOAT,
    UMBRA_INT,
    UMBRA_UINT,
    UMBRA_BOOL,
    UMBRA_DOUBLE
} umbra_scalar;

/* The memory layout of a value. It is an array if `element` is set, a struct if `members` is set,
 * and otherwise a scalar, vector or matrix. Offsets and strides are in bytes. */
typedef struct umbra_layout {
    const char *name; /* its name, if it is a member of a struct */
    uint32_t offset;  /* from the start of the struct or block that holds it */
    umbra_scalar scalar;
    uint32_t rows, columns, row_stride, column_stride;
    const struct umbra_layout *element;
    uint32_t length, stride;
    const struct umbra_layout *members;
    uint32_t member_count;
} umbra_layout;

typedef enum umbra_parameter_kind {
    /* A float or a vector. The argument is a constant, or an image that is read at the same
     * pixel. */
    UMBRA_PARAMETER_VALUE,
    UMBRA_PARAMETER_CONSTANT, /* any other value with a umbra_layout */
    UMBRA_PARAMETER_CHOICE,
    UMBRA_PARAMETER_LIST,
    UMBRA_PARAMETER_SAMPLED,
    UMBRA_PARAMETER_STORAGE_IMAGE,
    UMBRA_PARAMETER_BUFFER,
    UMBRA_PARAMETER_ANY, /* any value; only a composite has one, and checks it itself */
} umbra_parameter_kind;

/* A number from a declaration such as `@reach`. It is `factor`, multiplied by the value of the
 * argument `by` if that is set. */
typedef struct umbra_amount {
    bool is_declared;
    double factor;
    const struct umbra_parameter *by;
} umbra_amount;

typedef struct umbra_parameter {
    umbra_param info;
    umbra_parameter_kind kind;
    umbra_layout layout;
    bool is_variant;            /* `@variant`: an argument that equals the default is compiled in */
    uint32_t default_words[16]; /* the default value, in its memory layout */
    uint32_t parts;             /* the number of components in each item of a list */
    bool is_contours;           /* a list of outlines, which the kernel receives as edges */
    bool is_spline;             /* a list of points, which the kernel receives as cubic segments */
    bool is_shape;              /* the image is read as a distance field */
    bool is_operand;            /* an operand of arithmetic, so an image's alpha is ignored */
    /* Output pixel p reads this image only within `reach` of the texel at `scale` times p. */
    umbra_amount reach, scale;
    bool is_flattened;   /* the kernel reads all of this image's layers, and its result is flat */
    bool is_color_table; /* the image must come from a .cube file */
    bool is_level;       /* the kernel compares this number with its first image's values */
    bool gives_light;    /* if this bool is true, the result may hold light with no alpha */
    bool skips_light;    /* it is left out when the kernel runs on light with no alpha */
    /* If set, a single number is refused for this vec2, and the error gives this advice. */
    const char *pair_hint;

    /* The rest applies to compute and render kernels. */
    int32_t binding; /* its own or its block's, or UMBRA_PUSH_BINDING or UMBRA_NO_BINDING */
    bool reads, writes;
    umbra_image_layout image_layout;
    int32_t format; /* of a storage image; -1 for any */
    /* The size of a block's member, or the minimum size of a buffer. */
    uint32_t bytes;
    struct umbra_parameter *twin; /* the parameter of the same name in another block or stage */
} umbra_parameter;

enum { UMBRA_PUSH_BINDING = -1, UMBRA_NO_BINDING = -2 };

typedef enum umbra_returns {
    UMBRA_RETURNS_COLOR,
    UMBRA_RETURNS_FIELD,
    UMBRA_RETURNS_PAIR,
    UMBRA_RETURNS_EITHER,
    UMBRA_RETURNS_BUFFER
} umbra_returns;

/* The pass options that only some kernels accept. */
enum { UMBRA_TAKES_EDGE = 1, UMBRA_TAKES_FILTER = 2, UMBRA_TAKES_ALPHA = 4 };

/* How a kernel's result encodes colour, from `@encodes`. */
typedef enum umbra_encoding_change {
    UMBRA_KEEPS_ENCODING,
    UMBRA_ENCODES_SRGB,
    UMBRA_ENCODES_LINEAR,
    UMBRA_ENCODES_OTHER /* such as HSV, or a normal */
} umbra_encoding_change;

/* What a kernel does to the transfer function of colour, from `@transfer`. It decides which
 * conversion a save still applies. */
typedef enum umbra_transfer_change {
    UMBRA_TRANSFER_UNDECLARED, /* means KEEP for a built-in kernel, and CUSTOM for a user's */
    UMBRA_TRANSFER_KEEP,
    UMBRA_TRANSFER_TONEMAP,
    UMBRA_TRANSFER_CUSTOM
} umbra_transfer_change;

/* One `out` parameter of a kernel with several results. */
typedef struct umbra_out_parameter {
    uint32_t channels;
    uint32_t position; /* its index among all of the function's parameters */
} umbra_out_parameter;

typedef struct umbra_signature {
    umbra_kernel_info info;
    umbra_parameter *params; /* info.param_count of them */
    umbra_hash identity;     /* equal for kernels that compile to the same code */
    umbra_arena arena;       /* owns everything that the signature points to */
    unsigned takes;
    bool is_built_in;
    bool uses_position, uses_layer;
    bool reads_depth; /* it may sample an image with three coordinates */

    /* A call for which `condition` holds runs the kernel in the file at `path` instead. */
    struct {
        const char *path;
        const umbra_expression *condition;
    } overload;

    /* What type inference knows about the kernel's results. */
    umbra_returns returns;
    uint32_t out_count;
    umbra_out_parameter outs[UMBRA_MAX_RESULTS];
    const umbra_expression *range; /* the interval that its channels lie in; or NULL */
    /* The interval on either axis that contains the shape that it gives; or NULL. */
    const umbra_expression *bounds;
    umbra_encoding_change encodes;
    umbra_transfer_change transfer;
    bool gives_distance, gives_mask;
    bool gives_bytes; /* its result is rounded to the 256 levels of 0..1 */
    /* Its result is not a colour, such as an angle in degrees; or it turns such values back into a
     * colour. */
    bool is_unbounded, is_bounded;
    /* Its result needs only the precision of the colours that it is given. */
    bool paints;
    bool clears; /* it may make an opaque picture transparent */
    /* It only moves pixels, so a distance field stays a distance field. */
    bool moves;
    bool splits_light; /* it runs separately on its first image's light with no alpha */

    /* The rest applies to pixel, sampling and tile kernels. */
    const char *function;
    const char *code;
    const umbra_embedded_file **includes; /* each comes after the files that it includes */
    size_t include_count;
    uint32_t weight; /* its tokens after inlining and unrolling, which estimates compile time */
    uint32_t loops;  /* the most loop iterations for one pixel */
    /* Estimates of the operations that run and the texels that are read for one pixel. A loop with
     * an unknown number of iterations counts once. */
    float work, reads;
    /* If this is not 0, the kernel keeps values in 0..1 within that range, and multiplies a
     * relative error in them by at most this factor. */
    float gain;
    bool has_long_loop, has_uncounted_loop;
    bool has_data_loop; /* the number of iterations of a loop may depend on pixel values */
    bool samples;       /* it includes sample.glsl */
    bool sets_edges;    /* it chooses its images' edge modes itself, as some built-in kernels do */
    bool may_overrun;   /* its loops may exceed a device's limit, so they get a guard */
    bool has_state;     /* it has mutable globals, which must be reset for each pixel */

    /* It is a tile kernel that calls umbra_emit_pair(). */
    bool emits_pairs; /* a tile kernel that calls umbra_emit_pair */
    /* A tile kernel is a sampling kernel whose workgroup computes a tile together, and passes each
     * pixel to umbra_emit(). */
    bool is_tile;
    /* It reads each pixel of its first image about once, so that image may be computed at each
     * read. */
    bool reads_seldom;
    bool is_small; /* its result is small, so half floats would save little */
    uint32_t group[3], tile[2];
} umbra_signature;

/* Appends a kernel's code to `out`, with `prefix` before each of its file-scope names. */
void umbra_print_code(const umbra_signature *kernel, const char *prefix, umbra_text *out);

/* Appends a parameter's default to `out`, as a GLSL expression. */
void umbra_print_default(const umbra_parameter *param, umbra_text *out);

#endif
