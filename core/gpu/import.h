/* Wrapped images that belong to another API, such as OpenGL, between batches. */
#ifndef UMBRA_GPU_IMPORT_H
#define UMBRA_GPU_IMPORT_H

#include "gpu/internal.h"

/* The first member of the object that owns such an image's memory. */
typedef struct umbra_gpu_external_owner {
    umbra_gpu_object object;
    /* Fails if the image cannot be acquired now. */
    umbra_status (*check)(struct umbra_gpu_external_owner *owner);
    /* Runs once for each batch that acquires the image. */
    void (*acquire)(struct umbra_gpu_external_owner *owner, umbra_gpu_batch *batch, bool writes);
} umbra_gpu_external_owner;

/* The image keeps a reference to the owner. Each batch then transfers the image from the external
 * queue family, and back again. */
void umbra_gpu_set_external_owner(umbra_gpu_image *wrapped, umbra_gpu_external_owner *owner);

/* Returns NULL if the image has no external owner. */
const umbra_gpu_external_owner *umbra_gpu_external_owner_of(const umbra_gpu_image *image);

#endif
