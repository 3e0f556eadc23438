/* An outline: contours, packed into the vec4s from which kernels/sdf/parts/contours.glsl computes
 * distances. */
#ifndef UMBRA_OUTLINE_OUTLINE_H
#define UMBRA_OUTLINE_OUTLINE_H

#include "outline/pen.h"

/* Fill rules. The first three are in the order of the `path` kernel's choices. */
typedef enum umbra_rule {
    UMBRA_RULE_NONZERO,
    UMBRA_RULE_EVEN_ODD,
    UMBRA_RULE_NONE,
    UMBRA_RULE_POLYGON /* even-odd, with no piece hidden where contours overlap */
} umbra_rule;

typedef struct umbra_outline {
    size_t references;
    umbra_box box;
    int inside_bits; /* a point is inside if its winding number has any of these bits */
    bool has_curves;
    size_t pieces, vector_count;
    float vectors[][4];
} umbra_outline;

/* Makes an outline of what the pen drew, and frees the pen's pieces. `drawn` is the status of the
 * drawing, and a failure there is passed on. */
umbra_status umbra_outline_create(umbra_pen *pen, umbra_status drawn, umbra_rule rule,
                                  umbra_outline **out);

static inline umbra_outline *umbra_outline_retain(umbra_outline *outline)
{
    outline->references++;
    return outline;
}

void umbra_outline_release(void *outline);

/* The outline's weight in a cache: its bytes, plus a constant so that many small outlines do not
 * overfill the hash buckets. */
static inline size_t umbra_outline_weight(const umbra_outline *outline)
{
    return 4096 + outline->vector_count * sizeof *outline->vectors;
}

#endif
