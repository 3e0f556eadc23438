/* Copying pixels between two arrangements in memory. No sample changes its value. */
#ifndef UMBRA_BASE_REARRANGE_H
#define UMBRA_BASE_REARRANGE_H

#include "base/format.h"

typedef struct umbra_arrangement {
    const char *order; /* a letter for each sample of a pixel: r, g, b, a, or x for padding */
    size_t stride;     /* bytes from the start of one row to the start of the next */
    bool is_planar;    /* each layer has all the rows of one channel before those of the next */
} umbra_arrangement;

/* Returns the arrangement that the device copies: interleaved channels in the format's own order,
 * and rows with no padding. */
umbra_arrangement umbra_tight_arrangement(umbra_image_shape shape);

/* These give the bytes in a row without its padding, and the number of rows in an image's first
 * level. */
size_t umbra_arranged_row_bytes(umbra_image_shape shape, umbra_arrangement arrangement);
uint64_t umbra_arranged_rows(umbra_image_shape shape, umbra_arrangement arrangement);

/* A channel that the source lacks is set to 1, which is opaque, and so is an x. The padding at the
 * end of each row is left untouched. A large image is copied by several threads. */
void umbra_rearrange(umbra_image_shape shape, void *to, umbra_arrangement to_arrangement,
                     const void *from, umbra_arrangement from_arrangement);

#endif
