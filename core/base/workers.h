/* A pool of threads that compile for one context. Only the thread that is using the context calls
 * these functions.
 *
 * Compilers keep global state and locks, so neither exit nor fork may happen in the middle of a
 * task. Both wait for the tasks that are running. */
#ifndef UMBRA_BASE_WORKERS_H
#define UMBRA_BASE_WORKERS_H

#include "base/list.h"
#include "base/os.h"

typedef struct umbra_workers {
    uint32_t most_threads;
    uint64_t stalls; /* the tasks that the context's own thread has had to wait for, or to run */

    /* The rest is guarded by a lock in workers.c. */
    umbra_link queue, pools;
    umbra_condvar has_work;
    umbra_thread threads[UMBRA_MOST_THREADS];
    uint32_t thread_count, idle_count, running_count;
    bool is_stopping;
    const void *user; /* identifies the thread that last started a task */
} umbra_workers;

typedef enum umbra_task_state {
    UMBRA_TASK_IDLE,
    UMBRA_TASK_QUEUED,
    UMBRA_TASK_RUNNING,
    UMBRA_TASK_DONE
} umbra_task_state;

/* A member of the object that the task builds. To initialise it, set the first two fields. */
typedef struct umbra_task {
    umbra_workers *workers;
    umbra_status (*run)(struct umbra_task *task);
    umbra_task_state state;
    umbra_link link;
    umbra_status status;
    umbra_text error; /* a copy, as each thread has its own last error */
} umbra_task;

/* By default there is a thread for each processor but one. Threads start when they are needed. */
void umbra_workers_open(umbra_workers *workers);

/* Waits for the running tasks, makes the queued ones idle again, and ends the threads. The pool may
 * be used again afterwards. */
void umbra_workers_stop(umbra_workers *workers);
void umbra_workers_close(umbra_workers *workers);

/* Queues an idle task. The newest task is taken first, as an older one may no longer be needed. */
void umbra_task_start(umbra_task *task);

/* UMBRA_TIMEOUT until the task is done, and then its outcome. */
umbra_status umbra_task_poll(umbra_task *task);

/* Runs the task on this thread, unless another has taken it. One that has failed is tried again, as
 * memory may have run out only for a while. */
void umbra_task_help(umbra_task *task);

/* Runs the task in the same way or waits for it, and gives its outcome. */
umbra_status umbra_task_finish(umbra_task *task);

/* Runs a task that no other thread knows of yet. Another task may call this. */
void umbra_task_run_unshared(umbra_task *task);

/* Takes the task off the queue, or waits for it if it is running. It may then be freed. */
void umbra_task_close(umbra_task *task);

#endif
