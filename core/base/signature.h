/* All that is known of a kernel from its source. The shader layer fills it in, the planner fuses
 * by it, and the runtime checks arguments against it. */
#ifndef UMBRA_BASE_SIGNATURE_H
#define UMBRA_BASE_SIGNATURE_H

#include "base/arena.h"
#include "base/embedded.h"
#include "base/format.h"
#include "base/hash.h"
#include "umbra/kernel.h"

enum {
    UMBRA_MAX_PARAMS = 128,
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

typedef enum umbra_formal_kind {
    UMBRA_FORMAL_VALUE,    /* a float or vector: a constant, or an image read at the same pixel */
    UMBRA_FORMAL_CONSTANT, /* anything with a layout */
    UMBRA_FORMAL_CHOICE,
    UMBRA_FORMAL_LIST,
    UMBRA_FORMAL_SAMPLED,
    UMBRA_FORMAL_STORAGE_IMAGE,
    UMBRA_FORMAL_BUFFER,
    UMBRA_FORMAL_ANY, /* only a composite has one, and checks it itself */
} umbra_formal_kind;

typedef struct umbra_formal {
    umbra_param info;
    umbra_formal_kind kind;
    umbra_layout layout;
    bool is_variant;            /* its default is compiled in, even when given explicitly */
    uint32_t default_words[16]; /* the default, laid out */
    uint32_t parts;             /* in each item of a list */
    bool is_contours;           /* a list of outlines, which the kernel gets as their edges */
    bool is_shape;              /* it is read as a distance */
    bool is_operand;            /* of arithmetic: an image's alpha does not count */
    /* An image is read within `reach` pixels, times the value of `reach_by` if there is one. */
    bool has_reach;
    double reach;
    const struct umbra_formal *reach_by;
    bool is_color_table;   /* it must come from a .cube file */
    bool is_level;         /* it is compared with the first image's values */
    const char *pair_hint; /* if one number may not stand for two: what to write instead */

    /* Compute and render kernels. */
    int32_t binding; /* its own or its block's; UMBRA_PUSH_BINDING or UMBRA_NO_BINDING */
    bool reads, writes;
    umbra_image_layout image_layout;
    int32_t format;            /* of a storage image; -1 for any */
    uint32_t bytes;            /* of a member; the least that a buffer may have */
    struct umbra_formal *twin; /* the same name in another block or stage */
} umbra_formal;

enum { UMBRA_PUSH_BINDING = -1, UMBRA_NO_BINDING = -2 };

typedef enum umbra_returns {
    UMBRA_RETURNS_COLOR,
    UMBRA_RETURNS_FIELD,
    UMBRA_RETURNS_EITHER,
    UMBRA_RETURNS_BUFFER
} umbra_returns;

/* The pass keys that only some kernels have a use for. */
enum { UMBRA_TAKES_EDGE = 1, UMBRA_TAKES_FILTER = 2, UMBRA_TAKES_ALPHA = 4 };

typedef struct umbra_signature {
    umbra_kernel_info info;
    umbra_formal *params; /* info.param_count of them */
    umbra_returns returns;
    umbra_hash identity; /* equal for kernels that compile to the same code */
    umbra_arena arena;   /* holds all that is pointed to */
    unsigned takes;
    bool is_built_in;
    bool gives_distance;
    bool is_unbounded, is_bounded; /* its result is no colour, such as degrees; or is one again */
    bool uses_position;
    const char *solid_path; /* of the noise that takes its place in three dimensions */
    bool paints;            /* its result is only as deep as the colours that it is given */
    bool moves;             /* it only changes where pixels are, so a distance stays one */

    /* Pixel and sampling kernels. */
    const char *function;
    const char *code;
    const umbra_embedded_file **includes; /* each after those that it needs */
    size_t include_count;
    uint32_t weight; /* tokens once inlined and unrolled, as a measure of compile time */
    uint32_t loops;  /* the most iterations for one pixel */
    /* 0, unless values in 0..1 stay there, and a relative error in them grows by at most this. */
    float gain;
    bool has_long_loop;
    bool may_overrun; /* it has loops that we have not counted ourselves */
    bool has_state;   /* in file-level variables, which must start afresh for each pixel */

    /* A tile kernel is a sampling kernel whose group of threads covers a tile together, and hands
     * each pixel to umbra_emit(). */
    bool is_tile;
    bool reads_seldom; /* each pixel of its first image, so that may be computed at each read */
    bool is_small;     /* its result is, so half floats would save little */
    uint32_t group[3], tile[2];
} umbra_signature;

#endif
