/* Wrapped images that belong to another API between batches. */
#ifndef UMBRA_GPU_IMPORT_H
#define UMBRA_GPU_IMPORT_H

#include "gpu/internal.h"

/* The first member of what owns such an image's memory. */
typedef struct umbra_gpu_lender {
    umbra_gpu_object object;
    /* Refuses if the image cannot be borrowed now. */
    umbra_status (*check)(struct umbra_gpu_lender *lender);
    /* Runs once for each batch that borrows the image. */
    void (*lend)(struct umbra_gpu_lender *lender, umbra_gpu_batch *batch, bool writes);
} umbra_gpu_lender;

/* The image keeps a reference. Its batches then transfer it from and to the external queue family.
 */
void umbra_gpu_set_lender(umbra_gpu_image *wrapped, umbra_gpu_lender *lender);

/* NULL for any other image. */
const umbra_gpu_lender *umbra_gpu_lender_of(const umbra_gpu_image *image);

#endif
