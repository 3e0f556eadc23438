/* A pool of threads that compile shaders for one context. Only the thread that is using the context
 * calls these functions.
 *
 * Compilers keep global state and locks, so the process must neither exit nor fork in the middle of
 * a task. Handlers make both wait for the tasks that are running. */
#ifndef UMBRA_BASE_WORKERS_H
#define UMBRA_BASE_WORKERS_H

#include "base/list.h"
#include "base/os.h"

typedef struct umbra_workers {
    uint32_t most_threads;
    uint64_t stalls; /* how many tasks the context's own thread has had to wait for or run */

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

/* A task is a member of the object that it builds. To initialise one, set `workers` and `run`, and
 * zero the rest. */
typedef struct umbra_task {
    umbra_workers *workers;
    umbra_status (*run)(struct umbra_task *task);
    umbra_task_state state;
    umbra_link link;
    umbra_status status;
    umbra_text error; /* a copy, as each thread has its own last error */
} umbra_task;

/* By default the pool has one thread fewer than there are processors, and at least one. Threads
 * start when they are needed. */
void umbra_workers_open(umbra_workers *workers);

/* Waits for the running tasks, makes the queued ones idle again, and ends the threads. The pool may
 * be used again afterwards. */
void umbra_workers_stop(umbra_workers *workers);
void umbra_workers_close(umbra_workers *workers);

/* Queues an idle task. The newest task is taken first, as an older one may no longer be needed. */
void umbra_task_start(umbra_task *task);

/* Returns UMBRA_TIMEOUT until the task is done, and then the task's status. */
umbra_status umbra_task_poll(umbra_task *task);

/* Runs the task on this thread, unless another thread has taken it. A task that has failed is run
 * again, as it may only have run out of memory for a while. */
void umbra_task_help(umbra_task *task);

/* Runs the task as umbra_task_help does, or waits for the thread that has it. Returns the task's
 * status. */
umbra_status umbra_task_finish(umbra_task *task);

/* Runs a task that no other thread knows of yet. Another task may call this. */
void umbra_task_run_unshared(umbra_task *task);

/* Takes the task off the queue, or waits for it if it is running. It may then be freed. */
void umbra_task_close(umbra_task *task);

#endif
