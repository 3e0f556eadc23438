/* A batch is the device's side of one commit: its commands, their parameters, and the objects that
 * they use. One batch is recorded at a time. If recording a command fails, umbra_gpu_batch_submit
 * fails, so callers only check once. */
#ifndef UMBRA_GPU_WORK_H
#define UMBRA_GPU_WORK_H

#include "gpu/gpu.h"

typedef struct umbra_gpu_batch umbra_gpu_batch;

/* The batch starts after all earlier batches, and sees what they wrote. */
umbra_status umbra_gpu_batch_begin(umbra_gpu *gpu, umbra_gpu_batch **out);

/* Puts later commands in a new submission, which restarts the driver's watchdog timer. It does
 * nothing in a host's command buffer. */
void umbra_gpu_batch_split(umbra_gpu_batch *batch);

/* On failure nothing has run, and the batch has been destroyed. */
umbra_status umbra_gpu_batch_submit(umbra_gpu_batch *batch);

/* Returns UMBRA_OK, UMBRA_TIMEOUT, or an error if the device is lost, after which nothing runs any
 * more. */
umbra_status umbra_gpu_batch_wait(umbra_gpu_batch *batch, double seconds);

/* Returns the GPU time of a finished batch, or 0 if the device has no timestamps. */
double umbra_gpu_batch_milliseconds(umbra_gpu_batch *batch);

/* These time `count` consecutive steps of a batch. Call umbra_gpu_batch_end_timed_step at the end
 * of each step. Once the batch has finished, umbra_gpu_batch_read_step_times gives their times in
 * milliseconds. It leaves `out` unchanged if the device has no timestamps. */
void umbra_gpu_batch_start_step_timing(umbra_gpu_batch *batch, uint32_t count);
void umbra_gpu_batch_end_timed_step(umbra_gpu_batch *batch);
void umbra_gpu_batch_read_step_times(umbra_gpu_batch *batch, double *out);

/* Releases what a finished batch used, and keeps the batch for reuse. */
void umbra_gpu_batch_recycle(umbra_gpu_batch *batch);

typedef struct umbra_gpu_range {
    umbra_gpu_buffer *buffer;
    size_t offset, bytes;
} umbra_gpu_range;

/* Copies constants into a buffer that this batch's shaders can read. */
umbra_gpu_range umbra_gpu_parameters(umbra_gpu_batch *batch, const void *data, size_t bytes);

typedef struct umbra_gpu_binding {
    umbra_gpu_image *image;
    umbra_edge edge;
    umbra_filter filter;
    uint32_t level; /* the mip level of an image that is written */
    umbra_gpu_range range;
} umbra_gpu_binding;

typedef struct umbra_gpu_work {
    umbra_gpu_pipeline *pipeline;
    const umbra_gpu_binding *bindings;
    const void *push;
    uint32_t counts[3];       /* workgroups for a dispatch; vertices and instances for a draw */
    umbra_gpu_range indirect; /* if it has a buffer, the counts are read from there */

    umbra_gpu_image *target;
    umbra_gpu_buffer *vertices;
    const float *clear; /* NULL keeps the target's pixels */
} umbra_gpu_work;

/* The source or destination of a copy: a corner in an image, or an offset in a buffer with tightly
 * packed rows. */
typedef struct umbra_gpu_place {
    umbra_gpu_image *image;
    uint32_t x, y, level;
    uint32_t layer; /* counts from 1; 0 means all layers */
    umbra_gpu_buffer *buffer;
    size_t offset;
} umbra_gpu_place;

/* Makes later commands wait for earlier ones. */
void umbra_gpu_barrier(umbra_gpu_batch *batch);
/* Makes later dispatches wait for earlier dispatches, which flushes less than a full barrier. It
 * does not cover the reading of indirect counts. */
void umbra_gpu_dispatch_barrier(umbra_gpu_batch *batch);

void umbra_gpu_dispatch(umbra_gpu_batch *batch, const umbra_gpu_work *work);
void umbra_gpu_draw(umbra_gpu_batch *batch, const umbra_gpu_work *work);

/* For a copy between two buffers, `width` is in bytes. Two images must have the same format. */
void umbra_gpu_copy(umbra_gpu_batch *batch, umbra_gpu_place from, umbra_gpu_place to, size_t width,
                    uint32_t height);
void umbra_gpu_fill(umbra_gpu_batch *batch, umbra_gpu_range range, uint32_t value);
void umbra_gpu_clear(umbra_gpu_batch *batch, umbra_gpu_image *image);

/* Fills each mip level of an image by shrinking the level before it. */
void umbra_gpu_build_mipmaps(umbra_gpu_batch *batch, umbra_gpu_image *image);

#endif
