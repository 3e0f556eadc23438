#include "base/workers.h"

#include "base/array.h"

/* One lock serves all pools, as it is only held briefly. */
static umbra_mutex lock = UMBRA_UNLOCKED;
static umbra_condvar has_changed = UMBRA_NO_WAITERS; /* signalled when a task or a fork ends */
static umbra_link pools = {&pools, &pools};
static bool is_forking;

/* The address of this variable also identifies the thread. */
static _Thread_local bool has_started_tasks;

#define EACH_POOL(link) for (umbra_link *link = pools.next; (link) != &pools; (link) = (link)->next)

static umbra_workers *pool_at(umbra_link *link)
{
    return UMBRA_OWNER(link, umbra_workers, pools);
}

static void run(umbra_task *task)
{
    umbra_text_free(&task->error);
    task->status = task->run(task);
    if (task->status != UMBRA_OK)
        umbra_text_print(&task->error, "%s", umbra_last_error());
}

void umbra_task_run_unshared(umbra_task *task)
{
    run(task);
    task->state = UMBRA_TASK_DONE;
}

/* The functions from here to umbra_workers_open are called with the lock held, unless they take it.
 */

static void unqueue(umbra_task *task)
{
    if (task->state != UMBRA_TASK_QUEUED)
        return;
    umbra_list_remove(&task->link);
    task->state = UMBRA_TASK_IDLE;
}

static void take_and_run(umbra_task *task)
{
    umbra_workers *workers = task->workers;
    unqueue(task);
    task->state = UMBRA_TASK_RUNNING;
    workers->running_count++;
    umbra_mutex_unlock(&lock);
    run(task);
    umbra_mutex_lock(&lock);
    task->state = UMBRA_TASK_DONE;
    workers->running_count--;
    umbra_condvar_wake_all(&has_changed);
}

static umbra_task *newest_task(const umbra_workers *workers)
{
    return UMBRA_OWNER(workers->queue.previous, umbra_task, link);
}

static void serve(void *pool);

/* Wakes or starts one thread. Each thread that finds more tasks queued calls this in turn, which
 * spares the context's thread that work. */
static void call_for_thread(umbra_workers *workers)
{
    if (workers->idle_count)
        umbra_condvar_wake_one(&workers->has_work);
    else if (workers->thread_count < workers->most_threads &&
             umbra_thread_start(&workers->threads[workers->thread_count], serve, workers)) {
        workers->thread_count++;
        workers->idle_count++;
    }
}

static void serve(void *pool)
{
    umbra_workers *workers = pool;
    umbra_mutex_lock(&lock);
    while (!workers->is_stopping) {
        if (is_forking || umbra_list_is_empty(&workers->queue)) {
            umbra_condvar_wait(is_forking ? &has_changed : &workers->has_work, &lock);
            continue;
        }
        workers->idle_count--;
        if (workers->queue.next != workers->queue.previous)
            call_for_thread(workers);
        take_and_run(newest_task(workers));
        workers->idle_count++;
    }
    umbra_mutex_unlock(&lock);
}

static void drop_queue(umbra_workers *workers)
{
    while (!umbra_list_is_empty(&workers->queue))
        unqueue(newest_task(workers));
}

static bool is_used_by(const umbra_workers *workers, const void *thread)
{
    return !thread || workers->user == thread;
}

/* Waits until no task is running in the pools that `thread` was the last to use, or in any pool if
 * `thread` is NULL. */
static void wait_for_running_tasks(const void *thread)
{
    for (bool is_busy = true; is_busy;) {
        is_busy = false;
        EACH_POOL(link)
        is_busy |= pool_at(link)->running_count && is_used_by(pool_at(link), thread);
        if (is_busy)
            umbra_condvar_wait(&has_changed, &lock);
    }
}

/* An atexit handler alone would run too late. A compiler registers the destructors of its globals
 * while it works, and the newest handlers run first. Only the exiting thread's own destructors run
 * before all of them. */
static void before_thread_exit(void *thread)
{
    umbra_mutex_lock(&lock);
    EACH_POOL(link)
    if (is_used_by(pool_at(link), thread))
        drop_queue(pool_at(link));
    wait_for_running_tasks(thread);
    umbra_mutex_unlock(&lock);
}

static void before_process_exit(void)
{
    before_thread_exit(NULL);
}

/* The lock stays held across the fork. */
static void before_fork(void)
{
    umbra_mutex_lock(&lock);
    is_forking = true;
    wait_for_running_tasks(NULL);
}

static void after_fork_in_parent(void)
{
    is_forking = false;
    umbra_condvar_wake_all(&has_changed);
    umbra_mutex_unlock(&lock);
}

/* The child has none of its parent's threads, and never uses their pools. */
static void after_fork_in_child(void)
{
    is_forking = false;
    has_changed = (umbra_condvar)UMBRA_NO_WAITERS;
    umbra_list_init(&pools);
    umbra_mutex_unlock(&lock);
}

void umbra_workers_open(umbra_workers *workers)
{
    static bool has_handlers;
    uint32_t others = UMBRA_MAX(umbra_processor_count() - 1, 1);
    *workers = (umbra_workers){.most_threads = UMBRA_MIN(others, UMBRA_MOST_THREADS),
                               .has_work = UMBRA_NO_WAITERS};
    umbra_list_init(&workers->queue);
    umbra_mutex_lock(&lock);
    bool is_first = !has_handlers;
    has_handlers = true;
    umbra_list_append(&pools, &workers->pools);
    umbra_mutex_unlock(&lock);
    if (is_first) {
        umbra_at_process_exit(before_process_exit);
        umbra_around_forks(before_fork, after_fork_in_parent, after_fork_in_child);
    }
}

void umbra_workers_stop(umbra_workers *workers)
{
    umbra_mutex_lock(&lock);
    drop_queue(workers);
    workers->is_stopping = true;
    umbra_condvar_wake_all(&workers->has_work);
    uint32_t count = workers->thread_count;
    umbra_mutex_unlock(&lock);
    for (uint32_t i = 0; i < count; i++)
        umbra_thread_join(&workers->threads[i]);
    workers->thread_count = workers->idle_count = 0;
    workers->is_stopping = false;
}

void umbra_workers_close(umbra_workers *workers)
{
    umbra_workers_stop(workers);
    umbra_mutex_lock(&lock);
    umbra_list_remove(&workers->pools);
    umbra_mutex_unlock(&lock);
}

void umbra_task_start(umbra_task *task)
{
    umbra_workers *workers = task->workers;
    if (!has_started_tasks)
        umbra_at_thread_exit(before_thread_exit, &has_started_tasks);
    has_started_tasks = true;
    umbra_mutex_lock(&lock);
    if (task->state == UMBRA_TASK_IDLE) {
        task->state = UMBRA_TASK_QUEUED;
        workers->user = &has_started_tasks;
        umbra_list_append(&workers->queue, &task->link);
        call_for_thread(workers);
    }
    umbra_mutex_unlock(&lock);
}

static umbra_status outcome_of(const umbra_task *task)
{
    if (task->status != UMBRA_OK)
        umbra_set_error("%s", task->error.failed ? "out of host memory"
                                                 : umbra_text_string(&task->error));
    return task->status;
}

umbra_status umbra_task_poll(umbra_task *task)
{
    umbra_mutex_lock(&lock);
    bool is_done = task->state == UMBRA_TASK_DONE;
    umbra_mutex_unlock(&lock);
    return is_done ? outcome_of(task) : UMBRA_TIMEOUT;
}

void umbra_task_help(umbra_task *task)
{
    umbra_mutex_lock(&lock);
    while (is_forking)
        umbra_condvar_wait(&has_changed, &lock);
    if (task->state < UMBRA_TASK_RUNNING ||
        (task->state == UMBRA_TASK_DONE && task->status != UMBRA_OK)) {
        task->workers->stalls++;
        take_and_run(task);
    }
    umbra_mutex_unlock(&lock);
}

umbra_status umbra_task_finish(umbra_task *task)
{
    umbra_task_help(task);
    umbra_mutex_lock(&lock);
    task->workers->stalls += task->state != UMBRA_TASK_DONE;
    while (task->state != UMBRA_TASK_DONE)
        umbra_condvar_wait(&has_changed, &lock);
    umbra_mutex_unlock(&lock);
    return outcome_of(task);
}

void umbra_task_close(umbra_task *task)
{
    umbra_mutex_lock(&lock);
    unqueue(task);
    while (task->state == UMBRA_TASK_RUNNING)
        umbra_condvar_wait(&has_changed, &lock);
    umbra_mutex_unlock(&lock);
    umbra_text_free(&task->error);
}
