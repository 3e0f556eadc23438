/* Work in flight, and the handlers of work that has finished. Submissions are numbered from 1,
 * and finish in that order. */
#ifndef UMBRA_RUNTIME_QUEUE_H
#define UMBRA_RUNTIME_QUEUE_H

#include "base/list.h"
#include "gpu/batch.h"

/* A program that never waits is held back here, which bounds its memory. */
enum { UMBRA_MOST_IN_FLIGHT = 64 };

typedef struct umbra_flight {
    umbra_gpu_batch *batch;
    umbra_command_buffer *cb; /* NULL for a read or a write */
} umbra_flight;

typedef struct umbra_queue {
    umbra_flight flights[UMBRA_MOST_IN_FLIGHT]; /* a ring, by number */
    uint64_t submitted, finished;
    umbra_link due; /* command buffers with handlers still to run */
} umbra_queue;

/* Makes room for one more submission, and begins it. */
umbra_status umbra_queue_begin(umbra_queue *queue, umbra_gpu *gpu, umbra_gpu_batch **out);

/* Its number is then `submitted`. On failure the batch is gone. */
umbra_status umbra_queue_submit(umbra_queue *queue, umbra_gpu_batch *batch,
                                umbra_command_buffer *cb);

/* Both retire what has finished, and run no handler. */
void umbra_queue_reap(umbra_queue *queue);
umbra_status umbra_queue_wait(umbra_queue *queue, uint64_t number, double seconds);

void umbra_queue_run_handlers(umbra_queue *queue);

#endif
