/* A point in the queue that another thread can wait for. A batch's own fence cannot serve, because
 * the context's thread resets it when it recycles the batch. */
#ifndef UMBRA_GPU_MARKER_H
#define UMBRA_GPU_MARKER_H

#include "gpu/gpu.h"

/* A marker is reference counted, as an image is. The last release waits until it is reached. */
typedef struct umbra_gpu_marker umbra_gpu_marker;

/* The marker is reached once all the batches that have been submitted so far have finished. */
umbra_status umbra_gpu_marker_create(umbra_gpu *gpu, umbra_gpu_marker **out);

/* Any thread may call this. */
umbra_status umbra_gpu_marker_wait(const umbra_gpu_marker *marker);

#endif
