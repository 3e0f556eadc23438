/* A batch is one commit: its commands, their parameters, and what they use. One batch is
 * recorded at a time. A command that fails makes the submit fail, so callers check once. */
#ifndef UMBRA_GPU_WORK_H
#define UMBRA_GPU_WORK_H

#include "gpu/gpu.h"

typedef struct umbra_gpu_batch umbra_gpu_batch;

/* It starts after all earlier batches, and sees what they wrote. */
umbra_status umbra_gpu_batch_begin(umbra_gpu *gpu, umbra_gpu_batch **out);

/* Later commands go in a submission of their own, which a watchdog times afresh. In a host's
 * commands it does nothing. */
void umbra_gpu_batch_split(umbra_gpu_batch *batch);

/* On failure nothing has run, and the batch is gone. */
umbra_status umbra_gpu_batch_submit(umbra_gpu_batch *batch);

/* UMBRA_OK, UMBRA_TIMEOUT, or the loss of the device, after which nothing runs any more. */
umbra_status umbra_gpu_batch_wait(umbra_gpu_batch *batch, double seconds);

/* Of a finished batch; 0 on a device with no clock. */
double umbra_gpu_batch_milliseconds(umbra_gpu_batch *batch);

/* Times so many stretches of commands, each of which a lap ends. Once the batch has finished, their
 * milliseconds can be read. A device with no clock leaves `out` as it is. */
void umbra_gpu_batch_start_laps(umbra_gpu_batch *batch, uint32_t count);
void umbra_gpu_batch_lap(umbra_gpu_batch *batch);
void umbra_gpu_batch_read_laps(umbra_gpu_batch *batch, double *out);

/* Gives up a batch that has finished. */
void umbra_gpu_batch_recycle(umbra_gpu_batch *batch);

typedef struct umbra_gpu_range {
    umbra_gpu_buffer *buffer;
    size_t offset, bytes;
} umbra_gpu_range;

/* Copies constants to where this batch's shaders can read them. */
umbra_gpu_range umbra_gpu_parameters(umbra_gpu_batch *batch, const void *data, size_t bytes);

typedef struct umbra_gpu_binding {
    umbra_gpu_image *image;
    umbra_edge edge;
    umbra_filter filter;
    uint32_t level; /* of an image that is written */
    umbra_gpu_range range;
} umbra_gpu_binding;

typedef struct umbra_gpu_work {
    umbra_gpu_pipeline *pipeline;
    const umbra_gpu_binding *bindings;
    const void *push;
    uint32_t counts[3];       /* groups; or vertices and instances */
    umbra_gpu_range indirect; /* holds the counts instead, if it has a buffer */

    umbra_gpu_image *target;
    umbra_gpu_buffer *vertices;
    const float *clear; /* NULL keeps the target's pixels */
} umbra_gpu_work;

/* One end of a copy: a corner in an image, or an offset in a buffer, whose rows are tight. */
typedef struct umbra_gpu_place {
    umbra_gpu_image *image;
    uint32_t x, y, level;
    uint32_t layer; /* counted from 1; with 0, all of them */
    umbra_gpu_buffer *buffer;
    size_t offset;
} umbra_gpu_place;

/* Makes later commands wait for earlier ones. */
void umbra_gpu_barrier(umbra_gpu_batch *batch);
/* Makes later dispatches wait for earlier ones, which flushes less. It does not cover counts that
 * are read from a buffer. */
void umbra_gpu_dispatch_barrier(umbra_gpu_batch *batch);

void umbra_gpu_dispatch(umbra_gpu_batch *batch, const umbra_gpu_work *work);
void umbra_gpu_draw(umbra_gpu_batch *batch, const umbra_gpu_work *work);

/* Between buffers, `width` is bytes. Two images must have one format. */
void umbra_gpu_copy(umbra_gpu_batch *batch, umbra_gpu_place from, umbra_gpu_place to, size_t width,
                    uint32_t height);
void umbra_gpu_fill(umbra_gpu_batch *batch, umbra_gpu_range range, uint32_t value);
void umbra_gpu_clear(umbra_gpu_batch *batch, umbra_gpu_image *image);

/* Makes each smaller level of an image from the one before. */
void umbra_gpu_build_mipmaps(umbra_gpu_batch *batch, umbra_gpu_image *image);

#endif
