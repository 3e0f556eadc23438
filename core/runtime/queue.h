/* Work in flight, and the handlers of work that has finished. Submissions are numbered from 1,
 * and finish in that order. */
#ifndef UMBRA_RUNTIME_QUEUE_H
#define UMBRA_RUNTIME_QUEUE_H

#include "base/array.h"
#include "base/object.h"
#include "gpu/host.h"
#include "umbra/command_buffer.h"

/* A program that never waits is made to wait at this limit, which bounds its memory use. */
enum { UMBRA_MOST_IN_FLIGHT = 64 };

#define UMBRA_HOSTED UINT64_MAX

typedef struct umbra_completion {
    umbra_handler function;
    void *user;
} umbra_completion;

/* The first member of a command buffer. It is all of a command buffer that the queue can see. */
typedef struct umbra_job {
    umbra_object object;
    /* Called when the host reports whether its commands have run. */
    void (*settle)(struct umbra_job *job, bool has_run);
    umbra_gpu_buffer *guard; /* a word that is set if the driver cuts a loop short */
    umbra_gpu_batch *hosted; /* held until the host reports whether its commands have run */
    /* 0 until the commit, or UMBRA_HOSTED if it was recorded into the host's commands. */
    uint64_t submission;
    bool is_done;
    umbra_status outcome;
    char error[200]; /* not allocated, as the error may be that memory ran out */
    double gpu_ms;
    double *step_ms; /* each step's time, if the job is profiled */
    UMBRA_ARRAY(umbra_completion) handlers;
    size_t handlers_run;
    const void *watcher;
    umbra_link due;     /* in the queue's `hosted` list, and later in its `due` list */
    umbra_link watched; /* in the queue's `watched` list */
} umbra_job;

typedef struct umbra_flight {
    umbra_gpu_batch *batch;
    umbra_job *job; /* NULL for a read or a write */
} umbra_flight;

typedef struct umbra_queue {
    umbra_flight flights[UMBRA_MOST_IN_FLIGHT]; /* a ring, indexed by submission number */
    uint64_t submitted, finished;
    /* The first submission that was lost with the device, or 0. All later ones are lost too. */
    uint64_t first_lost;
    /* Command buffers that were recorded into a host's commands. They are not ordered with the
     * queue's own submissions. */
    umbra_link hosted;
    size_t hosted_count;
    /* Submissions whose loops were cut short, and whose error nobody has received yet, oldest
     * first. */
    uint64_t unreported[UMBRA_MOST_IN_FLIGHT];
    size_t unreported_count;
    umbra_link due;     /* command buffers with handlers still to run */
    umbra_link watched; /* finished command buffers that have a watcher */
    double gpu_ms;      /* the total for all finished jobs */
} umbra_queue;

void umbra_queue_init(umbra_queue *queue);

/* Makes room for one more submission, and begins it. */
umbra_status umbra_queue_begin(umbra_queue *queue, umbra_gpu *gpu, umbra_gpu_batch **out);

/* Submits the batch, whose number is then `queue->submitted`. On failure the batch is freed. */
umbra_status umbra_queue_submit(umbra_queue *queue, umbra_gpu_batch *batch, umbra_job *job);

/* Makes an empty submission. It initialises newly created resources, and finishes after everything
 * that is already on the Vulkan queue. */
umbra_status umbra_queue_submit_nothing(umbra_queue *queue, umbra_gpu *gpu);

/* The counterparts of begin and submit, for a batch that is recorded into the host's commands. A
 * failure between the two leaves part of the work in those commands, so it becomes the command
 * buffer's outcome. */
umbra_status umbra_queue_begin_in(umbra_queue *queue, umbra_gpu *gpu, void *commands,
                                  umbra_gpu_batch **out);
void umbra_queue_hand_over(umbra_queue *queue, umbra_gpu_batch *batch, umbra_job *job);
void umbra_queue_take_back(umbra_queue *queue, umbra_job *job, bool has_run);

/* Takes back every job that the host has not reported on. Returns false if there were none. */
bool umbra_queue_drop_hosted(umbra_queue *queue, umbra_gpu *gpu);

/* Both of these retire the submissions that have finished, but run no handlers. */
void umbra_queue_reap(umbra_queue *queue);
umbra_status umbra_queue_wait(umbra_queue *queue, uint64_t number, double seconds);

/* Waits for submission `number`. Fails if any work up to it went wrong, unless an earlier wait has
 * already reported that. */
umbra_status umbra_queue_wait_for_results(umbra_queue *queue, uint64_t number);
void umbra_queue_note_reported(umbra_queue *queue, uint64_t number);

void umbra_queue_run_handlers(umbra_queue *queue);

/* Waits for all work, and runs its handlers. A handler may commit more work, or close or release
 * the context, so the caller must hold a reference to the context. */
umbra_status umbra_queue_drain(umbra_queue *queue);

void umbra_queue_watch(umbra_queue *queue, umbra_job *job, const void *watcher);
umbra_job *umbra_queue_first_watched(umbra_queue *queue, const void *watcher);
void umbra_queue_forget_watched(umbra_queue *queue);

#endif
