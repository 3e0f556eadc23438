/* Work in flight, and the handlers of work that has finished. Submissions are numbered from 1,
 * and finish in that order. */
#ifndef UMBRA_RUNTIME_QUEUE_H
#define UMBRA_RUNTIME_QUEUE_H

#include "base/array.h"
#include "base/object.h"
#include "gpu/host.h"
#include "umbra/command_buffer.h"

/* A program that never waits is held back here, which bounds its memory. */
enum { UMBRA_MOST_IN_FLIGHT = 64 };

#define UMBRA_HOSTED UINT64_MAX

typedef struct umbra_completion {
    umbra_handler function;
    void *user;
} umbra_completion;

/* The first member of a command buffer: all that the queue knows of it. */
typedef struct umbra_job {
    umbra_object object;
    void (*settle)(struct umbra_job *job, bool has_run); /* once a host has reported on it */
    umbra_gpu_buffer *guard; /* a word that is set if the driver cuts a loop short */
    umbra_gpu_batch *hosted; /* until the host says what became of its commands */
    uint64_t submission; /* 0 until committed; UMBRA_HOSTED if that was into the host's commands */
    bool is_done;
    umbra_status outcome;
    char error[200]; /* in place, as the cause may be that memory has run out */
    double gpu_ms;
    double *step_ms; /* if it is profiled */
    UMBRA_ARRAY(umbra_completion) handlers;
    size_t handlers_run;
    const void *watcher;
    umbra_link due;     /* in the queue's `hosted`, and then in its `due` */
    umbra_link watched; /* in its `watched` */
} umbra_job;

typedef struct umbra_flight {
    umbra_gpu_batch *batch;
    umbra_job *job; /* NULL for a read or a write */
} umbra_flight;

typedef struct umbra_queue {
    umbra_flight flights[UMBRA_MOST_IN_FLIGHT]; /* a ring, by number */
    uint64_t submitted, finished;
    uint64_t first_lost; /* it and all later ones went down with the device; else 0 */
    umbra_link hosted;   /* command buffers in a host's commands, which keep no order with ours */
    size_t hosted_count;
    uint64_t unreported[UMBRA_MOST_IN_FLIGHT]; /* those whose loops were cut short, oldest first */
    size_t unreported_count;
    umbra_link due;     /* command buffers with handlers still to run */
    umbra_link watched; /* and those that are done, and have a watcher */
    double gpu_ms;      /* of all finished jobs */
} umbra_queue;

void umbra_queue_init(umbra_queue *queue);

/* Makes room for one more submission, and begins it. */
umbra_status umbra_queue_begin(umbra_queue *queue, umbra_gpu *gpu, umbra_gpu_batch **out);

/* Its number is then `submitted`. On failure the batch is gone. */
umbra_status umbra_queue_submit(umbra_queue *queue, umbra_gpu_batch *batch, umbra_job *job);

/* An empty submission, which initialises what is fresh and ends after all that is on the queue. */
umbra_status umbra_queue_submit_nothing(umbra_queue *queue, umbra_gpu *gpu);

/* Begin and submit, for a batch in the host's commands. A failure between the two leaves some of
 * the work there, so it becomes the command buffer's outcome. */
umbra_status umbra_queue_begin_in(umbra_queue *queue, umbra_gpu *gpu, void *commands,
                                  umbra_gpu_batch **out);
void umbra_queue_hand_over(umbra_queue *queue, umbra_gpu_batch *batch, umbra_job *job);
void umbra_queue_take_back(umbra_queue *queue, umbra_job *job, bool has_run);

/* Takes back all that the host has not reported on. False if there was none. */
bool umbra_queue_drop_hosted(umbra_queue *queue, umbra_gpu *gpu);

/* Both retire what has finished, and run no handler. */
void umbra_queue_reap(umbra_queue *queue);
umbra_status umbra_queue_wait(umbra_queue *queue, uint64_t number, double seconds);

/* Waits, and fails if work up to there went wrong and nobody has waited for it since. */
umbra_status umbra_queue_wait_for_results(umbra_queue *queue, uint64_t number);
void umbra_queue_note_reported(umbra_queue *queue, uint64_t number);

void umbra_queue_run_handlers(umbra_queue *queue);

/* Handlers may commit more, or close or release the context, so the caller holds a reference. */
umbra_status umbra_queue_drain(umbra_queue *queue);

void umbra_queue_watch(umbra_queue *queue, umbra_job *job, const void *watcher);
umbra_job *umbra_queue_first_watched(umbra_queue *queue, const void *watcher);
void umbra_queue_forget_watched(umbra_queue *queue);

#endif
